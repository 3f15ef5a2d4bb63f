"""Slows a whole browser or command, by stopping it for most of every few milliseconds. Linux only.

Chromium's own throttle slows the page's thread alone, and not the worker, painting or storage.
"""

import os
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

RUNNING = 0.003
"""Seconds at a stretch. With fewer, stopping and starting every thread takes much of them."""


def slowed(browser, times):
    """Playwright starts each browser in a process group of its own."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return group_slowed(next(each["id"] for each in processes if each["type"] == "browser"), times)


@contextmanager
def group_slowed(member, times):
    if times == 1:
        yield
        return
    group = os.getpgid(member)
    assert group != os.getpgrp()
    with subprocess.Popen([sys.executable, __file__, str(group), str(times)], stdin=subprocess.PIPE):
        yield


def brake(group, times):
    """Until the input is closed. Each stop is in proportion to the run before it, as it really was."""
    began = time.perf_counter()
    while not select.select([sys.stdin], [], [], RUNNING)[0]:
        os.killpg(group, signal.SIGSTOP)
        try:
            time.sleep((time.perf_counter() - began) * (times - 1))
        finally:
            began = time.perf_counter()
            os.killpg(group, signal.SIGCONT)


if __name__ == "__main__":
    brake(*map(int, sys.argv[1:]))
