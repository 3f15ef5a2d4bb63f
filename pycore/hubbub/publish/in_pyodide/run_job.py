"""Runs `job.py` from the working folder, with `data`, and writes what it leaves in `result`."""
# ruff: noqa: PTH123 - the trimmed library has no pathlib.

import json

if __name__ == "__main__":
    with open("data.json") as data, open("job.py", encoding="utf-8") as job:
        scope = {"__name__": "__main__", "data": json.load(data), "result": None}
        exec(compile(job.read(), "job.py", "exec"), scope)
    with open("/job/result.json", "w") as result:
        json.dump(scope["result"], result)
