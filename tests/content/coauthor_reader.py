"""A stand-in for someone playing Co-Author for the first time. Run it to print the figures in the docs."""

import statistics
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from hubbub.compiler.game import compile_game
from hubbub.play.game import Game
from hubbub.tools.word_count import word_counts

GAME = Path(__file__).parents[2] / "content" / "coauthor"
WORDS_A_MINUTE = 200
SECONDS_A_DECISION = 2


@dataclass
class Reading:
    """What one playthrough showed."""

    lines: list = field(default_factory=list)
    transcript: list = field(default_factory=list)
    decisions: int = 0
    storylets: set = field(default_factory=set)

    @property
    def ending(self):
        return next(played for played in self.storylets if played.startswith("ending_"))

    @property
    def words(self):
        return sum(len(line.split()) for line in self.lines)

    @property
    def minutes(self):
        return self.words / WORDS_A_MINUTE + self.decisions * SECONDS_A_DECISION / 60


def load(gossip=True, lie=True):
    bundle = compile_game(GAME).bundle
    if not lie:
        del bundle["gossip"]["tellings"][0]
    if not gossip:
        bundle["gossip"]["chattiness"] = 0
    return Game(bundle)


def appeal(option, taken, steps):
    """Prefer a scene not yet tried, walk on if there is none, and work only when tired of walking."""
    if option.text == "Close the notebook":
        return 0.0001
    if option.text in ("Stay up", "Never mind.", "Put it away"):
        return 0.2
    if option.target == "talk_goodbye":
        return 1.5
    if option.kind == "choice":
        return 1
    if option.target in ("work", "go_home"):
        return 0.01 if steps < 5 else 5
    if option.target in ("find_someone", "list"):
        return 0.3
    if option.kind == "exit":
        return 0.03
    return {"talk_to": 0.5}.get(option.target, 0.1 if option.kind == "verb" else 1) / (
        1 + 3 * taken[option.text]
    )


def read(game, seed):
    """Play to the end."""
    play, draws, reading = game.start(seed=seed), Random(seed), Reading()
    taken, steps, tick = Counter(), 0, None
    while (view := play.view).mode != "end":
        if view.mode == "line":
            reading.lines.append(view.line.text)
            reading.transcript.append(
                f"{view.line.name}: {view.line.text}" if view.line.name else view.line.text
            )
            play.advance()
            continue
        now = play.world.query("date.tick!?tick")
        steps, tick = (steps + (view.mode == "explore") if now == tick else 0), now
        weights = [appeal(option, taken, steps) for option in view.options]
        (index,) = draws.choices(range(len(weights)), weights)
        taken[view.options[index].text] += 1
        reading.transcript.append(f"> {view.options[index].text}")
        reading.decisions += 1
        play.choose(index)
    reading.storylets = {row["id"] for row in play.world.query("played.?id")}
    return reading


def written_words():
    return word_counts(compile_game(GAME).model)["words"]


if __name__ == "__main__":
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    print(f"{written_words()} words written")
    for arm, game in {"on": load(), "on, without Chris's lie": load(lie=False), "off": load(False)}.items():
        readings = [read(game, seed) for seed in range(runs)]
        print(f"\nGossip {arm}")
        for ending, count in Counter(reading.ending for reading in readings).most_common():
            print(f"  {ending:24}{count / runs:6.1%}")
        for name, values in {
            "words": [reading.words for reading in readings],
            "decisions": [reading.decisions for reading in readings],
            "minutes": [reading.minutes for reading in readings],
            "storylets": [len(reading.storylets) for reading in readings],
        }.items():
            low, *_, high = statistics.quantiles(values, n=10)
            print(f"  {name:12} median {statistics.median(values):.0f}; 8 in 10 from {low:.0f} to {high:.0f}")
