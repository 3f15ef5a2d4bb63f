InvalidStateError = RuntimeError
