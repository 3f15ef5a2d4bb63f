"""Scripted players of Dead Slow, who go by the screen and the journal alone.

`python -m content.sleuths FIRST LAST`, from `tests`, prints how they do on those seeds.
"""

import random
import sys
from collections import Counter
from pathlib import Path

import hubbub
from hubbub.play.journal.journal import journal

GAME = Path(__file__).parents[2] / "content/whodunnit"
SUSPECTS = ["Madame Zora", "Commodore Fitch", "Miss Thorne", "Dr Okoro", "Sister Ita", "Pip", "Mungo"]
GOODBYE = "That is all for now."


class Player:
    """`lines` are those that it has read, and `transcript` has its choices too."""

    def __init__(self, game, seed):
        self.play, self.draws = game.start(seed=seed), random.Random(seed)
        self.lines, self.transcript = [], []
        self.ending = None
        self.read_on()

    @property
    def options(self):
        return [option.text for option in self.play.view.options]

    def read_on(self):
        while True:
            view = self.play.view
            self.ending = next((cue.values for cue in view.cues if cue.name == "ending"), self.ending)
            if view.mode != "line":
                self.transcript += [
                    f"  ({each.teller} to {each.hearer}) {each.text}" for each in view.overheard
                ]
                return
            self.lines.append(f"{view.line.name}: {view.line.text}" if view.line.name else view.line.text)
            self.transcript.append(self.lines[-1])
            self.play.advance()

    def take(self, index):
        self.transcript.append(f"> {self.options[index]}")
        self.play.choose(index)
        self.read_on()

    def pick(self, fits):
        """Take the first option that fits, through any number of pages, and say whether there was one."""
        while not any(map(fits, self.options)) and "More…" in self.options:
            self.take(self.options.index("More…"))
        found = [at for at, text in enumerate(self.options) if fits(text)]
        if found:
            self.take(found[0])
        return bool(found)

    def say(self, start):
        return self.pick(lambda text: text.startswith(start))

    @property
    def must_accuse(self):
        return set(SUSPECTS) <= set(self.options)

    def get_free(self):
        while self.play.view.mode == "choice" and not self.must_accuse:
            self.say(GOODBYE) or self.say("Never mind") or self.take(0)

    def find(self, names):
        """Walk about until one of these can be talked to. None if time runs out."""
        self.get_free()
        for _ in range(60):
            if self.must_accuse or not names:
                return None
            if name := next((name for name in names if f"Talk to {name}" in self.options), None):
                self.say(f"Talk to {name}")
                if GOODBYE in self.options:
                    return name
                self.say("Keep still")
            else:
                self.wander()
            self.get_free()
        return None

    def wander(self):
        self.take(
            self.draws.choice([at for at, each in enumerate(self.play.view.options) if each.kind == "exit"])
        )

    def search_for_the_secret_of(self, name):
        """Look wherever they said that Mr Grice had been looking."""
        said = {word.strip(".,!") for line in self.lines if line.startswith(name) for word in line.split()}
        for _ in range(60):
            self.get_free()
            if self.must_accuse or self.pick(
                lambda text: text.startswith("Search") and text.split()[-1] in said
            ):
                return
            self.wander()

    def each_of(self, names):
        waiting = list(names)
        while name := self.find(waiting):
            waiting.remove(name)
            yield name

    def question_everyone(self):
        for _ in self.each_of(SUSPECTS):
            self.say("Who pushed")
            self.say("Where were you")

    def named(self):
        """Each suspect whom someone blames, with the accounts that do and have not been withdrawn."""
        matter = next(each for each in journal(self.play)["matters"] if "Grice down" in each["title"])
        found = {}
        for version in matter["versions"]:
            for name in filter(version["text"].startswith, SUSPECTS):
                found.setdefault(name, []).extend(
                    each for each in version["accounts"] if not each["isWithdrawn"]
                )
        return found

    def own_alibis(self):
        (grid,) = journal(self.play)["whereabouts"]
        return {
            row["who"]["name"]: [
                each | {"at": grid["places"][each["place"]]} for each in row["placings"] if each["isOwnWord"]
            ]
            for row in grid["people"]
        }

    def accuse(self, name, proofs=()):
        self.get_free()
        self.say("Call everyone")
        self.say(name)
        for fits in proofs:
            if self.play.view.mode == "choice":
                self.pick(fits)
        while self.play.view.mode == "choice":
            self.say("I accuse") or self.take(0)
        return self

    @property
    def has_solved(self):
        return "Signal" in self.ending.values()


def sleuth(game, seed):
    """Checks alibis, confronts those that clash, and finds the secret of the eyewitness who had hidden."""
    player = Player(game, seed)
    player.question_everyone()
    below = {name: own[0] for name, own in player.own_alibis().items() if own and "Deck" not in own[0]["at"]}
    places = [alibi["at"] for alibi in below.values()]
    witness = None
    for name in player.each_of([name for name, alibi in below.items() if alibi["isDisputed"]]):
        read = len(player.lines)
        if player.say("That does not add up"):
            player.pick(lambda text: any(text.startswith(f"{other}: “I was") for other in below))
        if any(line.startswith(name) and "boat deck" in line.lower() for line in player.lines[read:]):
            witness = name
            places.remove(below.pop(name)["at"])
            break
    if witness:
        player.search_for_the_secret_of(witness)
        for _ in player.each_of([witness]):
            player.say("I know what") and player.say("“It goes no further")
    named = player.named()
    sworn = [
        name
        for name, accounts in named.items()
        if any(each["isFirstHand"] and each["who"]["name"] == witness for each in accounts)
    ]
    name = sworn[0] if sworn else max(named, key=lambda name: len(named[name]))
    paired = tuple(f"{each}: “I was" for each, alibi in below.items() if places.count(alibi["at"]) > 1)
    proofs = [lambda text: text.startswith(f"{witness}: “{name}"), lambda text: text.startswith(paired)]
    return player.accuse(name, proofs)


def follower(game, seed):
    """Questions everyone, and then believes the majority. It offers the best proofs on the list."""
    player = Player(game, seed)
    player.question_everyone()
    named = player.named()
    name = max(named, key=lambda name: len({each["who"]["name"] for each in named[name]}))
    return player.accuse(name, [lambda text: f"“{name}" in text, lambda text: "“I was" in text])


def guesser(game, seed):
    """Questions everyone, so that it has proofs to offer, and then accuses at random."""
    player = Player(game, seed)
    player.question_everyone()
    name = player.draws.choice(SUSPECTS)
    return player.accuse(name, [lambda text: f"“{name}" in text or "“I was" in text] * 2)


def drifter(game, seed):
    """Takes any option, but does not accuse before it must."""
    player = Player(game, seed)
    while player.options:
        fitting = [at for at, text in enumerate(player.options) if not text.startswith("Call everyone")]
        player.take(player.draws.choice(fitting))
    return player


def repeats(player):
    return 1 - len(set(player.lines)) / len(player.lines)


def main(first, last):
    game = hubbub.load(GAME)
    for script in (sleuth, follower, guesser, drifter):
        players = [script(game, seed) for seed in range(first, last + 1)]
        seen = Counter(line for player in players for line in set(player.lines))
        lines = [line for player in players for line in player.lines]
        rare = sum(seen[line] < len(players) / 3 for line in lines)
        print(
            f"{script.__name__}: solved {sum(each.has_solved for each in players)} of {len(players)};",
            f"{sum(len(line.split()) for line in lines) / len(players):.0f} words;",
            f"{sum(len(each.transcript) - len(each.lines) for each in players) / len(players):.0f} choices;",
            f"repeats {sum(map(repeats, players)) / len(players):.1%};",
            f"lines that under a third of plays have {rare / len(lines):.0%}",
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
