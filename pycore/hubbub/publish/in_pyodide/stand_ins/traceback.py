import sys

print_exception = sys.__excepthook__
