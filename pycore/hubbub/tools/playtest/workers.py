"""Plays a playtest's batches in several processes."""

from __future__ import annotations

import gc
import multiprocessing
import pickle
import signal
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path

from hubbub.errors import Place
from hubbub.tools.playtest.batches import RUNS_TO_A_BATCH, UNDER_WAY, Pending, share_out
from hubbub.tools.playtest.findings import Findings
from hubbub.tools.playtest.leaning import Experience
from hubbub.tools.playtest.runs import Batch, Setup, Tester


@contextmanager
def workers_for(runs: int, most: int) -> Iterator[Executor | None]:
    """Processes for a playtest, or None if one is enough. They start up while the caller compiles."""
    count = min(most, UNDER_WAY, len(range(0, runs, RUNS_TO_A_BATCH)))
    if count == 1:
        yield None
        return
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _begin_worker, gc.get_threshold())
    try:
        for _ in range(count):
            pool.submit(int)
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _begin_worker(*thresholds: int) -> None:
    gc.set_threshold(*thresholds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C, and stops the pool.


@lru_cache(1)
def _tester(setup: Path) -> tuple[Tester, set[Place]]:
    """This process's tester, and the lines that it has reported."""
    return Tester(pickle.loads(setup.read_bytes())), set()


def _play(setup: Path, batch: Batch) -> tuple[Findings, Experience]:
    tester, reported = _tester(setup)
    found, learnt = tester.play(batch)
    # Batches are added up in the order in which they are handed out, so a line need be sent only once.
    found.covered -= reported
    reported |= found.covered
    return found, learnt


def playtest(
    setup: Setup, seeds: range, pool: Executor | None, progress: Callable[[int], object]
) -> Findings:
    """Play a run for each seed. `progress` hears how many more are done."""
    findings = Findings()
    # Workers start before the game is compiled. Each reads it once from a file, rather than with each batch.
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "setup")).write_bytes(pickle.dumps(setup))

        def start(batch: Batch) -> Pending:
            job = partial(_play, file, batch)
            return pool.submit(job).result if pool else job

        for runs in share_out(seeds, start, findings):
            progress(runs)
    return findings
