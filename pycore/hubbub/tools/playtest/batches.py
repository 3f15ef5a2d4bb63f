"""Shares runs out in batches, in such a way that where they are played never changes the result."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from random import Random

from hubbub.tools.playtest.findings import Findings
from hubbub.tools.playtest.leaning import Experience
from hubbub.tools.playtest.runs import Batch

RUNS_TO_A_BATCH = 20

UNDER_WAY = 16
"""A batch knows what was learnt by every batch at least this far before it, and nothing later."""

Pending = Callable[[], tuple[Findings, Experience]]


def share_out(
    seeds: range, start: Callable[[Batch], Pending], findings: Findings, size: int = RUNS_TO_A_BATCH
) -> Iterator[int]:
    """Play a run for each seed, into `findings`. It gives the number of runs in each batch that is done."""
    experience, pending = Experience(), deque[Pending]()

    def gather(leaving: int) -> Iterator[int]:
        while len(pending) > leaving:
            found, learnt = pending.popleft()()
            findings.add(found)
            experience.add(learnt)
            yield found.runs

    for first in range(0, len(seeds), size):
        yield from gather(UNDER_WAY - 1)
        share = seeds[first : first + size]
        briefing = experience.briefing(Random(share.start), len(share))
        pending.append(start(Batch(share, briefing)))
    yield from gather(0)
