def iscoroutinefunction(function: object) -> bool:
    return False
