"""Generated games, and the edits that a writer makes to them.

Each part has a number that no edit changes, and prints it. So a test can tell what a save has become,
though a save has no such numbers: menus share their words, and much else, as they do in real stories.
"""

import copy
from dataclasses import dataclass, field

WORDS = ["Yes", "No", "Ask about the dog", "Leave it there"]


@dataclass
class Part:
    """A `kind` is "line", "pay", "praise", "temp", "theft", "mood", "wait", "call", "menu" or "choice"."""

    kind: str
    number: int
    draft: int = 0
    words: str = ""
    is_once: bool = False
    parts: list = field(default_factory=list)


class Draft:
    """Storylets that play once, each going on to a second knot, around a hub that can be played again."""

    def __init__(self, draws):
        self.draws, self.count = draws, 0
        keys = [
            "first",
            "first_on",
            "second",
            "second_on",
            "hub",
            "leo",
            "ana",
            "inn",
            "Steal",
            "purse",
            "day",
        ]
        self.names = {key: key for key in [*keys, "Nerve", "held", "guest"]}
        self.renamed = {}
        self.roles, self.sign, self.times, self.rule = ["thief", "victim"], ".", 4, "gte ?d 1"
        self.knots = {key: self.parts(2) for key in ("first", "first_on", "second", "second_on")}
        self.knots["hub"] = [self.part("line"), self.menu(1)]

    def part(self, kind, **more):
        self.count += 1
        return Part(kind, self.count, **more)

    def any_part(self, depth):
        kinds = (
            ["line"] * 4 + ["pay", "praise", "temp", "theft", "mood", "wait", "call"] + ["menu"] * 3 * depth
        )
        kind = self.draws.choice(kinds)
        return self.menu(depth) if kind == "menu" else self.part(kind)

    def parts(self, depth):
        return [self.any_part(depth) for _ in range(self.draws.randint(depth, 1 + 2 * depth))]

    def menu(self, depth):
        return self.part("menu", parts=[self.choice(depth, words) for words in self.draws.sample(WORDS, 2)])

    def choice(self, depth, words):
        return self.part(
            "choice", words=words, is_once=self.draws.random() < 0.6, parts=self.parts(depth - 1)
        )

    def every(self, *kinds):
        """Each part of these kinds, or of any, with the list that it is in."""

        def walk(parts):
            for part in parts:
                yield parts, part
                yield from walk(part.parts)

        return [
            each for knot in self.knots.values() for each in walk(knot) if each[1].kind in kinds or not kinds
        ]

    # Edits

    def edited(self, count):
        new = copy.deepcopy(self, {id(self.draws): self.draws})
        new.touched = set()
        edits = [new.reword, new.insert, new.move, new.rename, new.delete, new.replace] * 2 + [
            new.change_the_world
        ]
        for _ in range(count):
            self.draws.choice(edits)()
        return new

    def reword(self):
        """A choice with new words and a new outcome is a new choice, so only one of them is changed."""
        _, part = self.draws.choice(self.every("line", "menu", "choice") or [(None, self.part("line"))])
        if part.number not in self.touched:
            self.touched.add(part.number)
            if part.kind == "choice" and self.draws.random() < 0.7:
                part.words = self.draws.choice([f"{part.words}!", f"Say {part.number}"])
            else:
                part.draft += 1

    def insert(self):
        parts, part = self.draws.choice(self.every() or [(self.knots["first"], self.part("line"))])
        taken = {each.words for each in parts}
        words = self.draws.choice([*sorted(set(WORDS) - taken), f"Other {self.count}"])
        new = self.choice(1, words) if part.kind == "choice" else self.any_part(1)
        parts.insert(self.draws.randint(0, len(parts)), new)

    def move(self):
        """Within its list, or to the top level of its knot."""
        if found := self.every():
            parts, part = self.draws.choice(found)
            knot = next(knot for knot in self.knots.values() if part.number in numbers(knot))
            parts.remove(part)
            to = parts if part.kind == "choice" or self.draws.random() < 0.6 else knot
            to.insert(self.draws.randint(0, len(to)), part)

    def delete(self):
        if found := [(parts, part) for parts, part in self.every() if len(parts) > 1]:
            parts, part = self.draws.choice(found)
            parts.remove(part)

    def replace(self):
        """One question for another that has the same answers."""
        if found := self.every("menu"):
            parts, old = self.draws.choice(found)
            choices = [self.choice(1, choice.words) for choice in old.parts]
            parts[parts.index(old)] = self.part("menu", parts=choices)

    def rename(self):
        key = self.draws.choice(sorted(self.names))
        old, self.names[key] = self.names[key], f"{self.names[key]}x"
        if key not in ("held", "guest"):
            self.renamed[old] = self.names[key]

    def change_the_world(self):
        match self.draws.randrange(4):
            case 0:
                self.roles = self.roles[::-1]
            case 1:
                self.sign = "!" if self.sign == "." else "."
            case 2:
                self.times = self.draws.randint(2, 6)
            case 3:
                self.rule = "gt ?d 0"

    # Files

    def files(self):
        return {
            "game.yaml": f"id: draft\nrenamed: {self.renamed}\n",
            "story/main.ink": self.story(),
            "world/town.yaml": self.world(),
        }

    def story(self):
        names = self.names
        lines = [f"VAR paid{number} = 0" for number in range(self.count + 1)] + [f"VAR {names['purse']} = 0"]
        lines += ["== start", "# ---", "# ===", f"~ {names['purse']} += 7", "-> DONE"]
        lines += ["== aside(n)", "Aside {n}.", "+ [Yes]", "+ [No]", "- ->->"]
        for key, parts in self.knots.items():
            if key.endswith("_on"):
                lines += [f"== {names[key]}({names['guest']})", f"Guest {{{names['guest']}}}."]
            else:
                once = [] if key == "hub" else ["# repeatable: false"]
                lines += [
                    f"== {names[key]}",
                    "# ---",
                    "# tags: action",
                    f"# choiceLabel: {key}",
                    *once,
                    "# ===",
                ]
            lines += self.ink(parts, 1, is_again=key == "hub")
            lines.append(f"-> {names[f'{key}_on']}(5)" if f"{key}_on" in names else "-> DONE")
        return "\n".join(lines) + "\n"

    def ink(self, parts, depth, is_again):
        names = self.names
        for part in parts:
            number, said = part.number, f"{part.number}, draft {part.draft}."
            cast = ", ".join(names[{"thief": "leo", "victim": "ana"}[role]] for role in self.roles)
            match part.kind:
                case "line":
                    yield f"Line {said}"
                case "pay" if not is_again:
                    yield f"~ paid{number} += 1"
                case "praise" if not is_again:
                    yield f'~ IncrementStat("player", "Praise{number}", 1)'
                case "temp":
                    temp = f"{names['held']}{number}"
                    yield from (f"~ temp {temp} = 5", f"-> aside({number}) ->", f"Temp {{{temp}}}.")
                case "theft":
                    yield f'~ DispatchSocialEvent("{names["Steal"]}", "{cast}")'
                case "mood":
                    yield f'~ DbInsert("{names["ana"]}.mood{self.sign}m{number}")'
                case "wait":
                    yield "~ AdvanceTime()"
                case "call":
                    yield f"-> aside({number}) ->"
                case "menu":
                    yield f"Question {said}"
                    yield from self.ink(part.parts, depth, is_again)
                    yield from ("+ " * depth + "->", "- " * depth)
                case "choice":
                    yield ("* " if part.is_once else "+ ") * depth + f"[{part.words}]"
                    yield from (f"Took {said}", *([f"~ paid{number} += 1"] if part.is_once else []))
                    yield from self.ink(part.parts, depth + 1, is_again and not part.is_once)

    def world(self):
        names = self.names
        praise = ", ".join(f"Praise{part.number}: {{}}" for _, part in self.every("praise"))
        return f"""
clock: {{times: {[f"T{n}" for n in range(self.times)]}}}
stats: {{character: {{{names["Nerve"]}: {{}}, {praise}}}}}
locations: {{{names["inn"]}: {{}}}}
characters:
  player: {{location: {names["inn"]}}}
  {names["ana"]}: {{location: {names["inn"]}}}
  {names["leo"]}: {{location: {names["inn"]}}}
events:
  - {{name: {names["Steal"]}, roles: {self.roles}, description: A theft., interest: 8, halfLife: never}}
  - name: Inherit
    roles: [actor]
    triggerRules: [{{preconditions: ["?actor.location!{names["inn"]}", "date.day!?d", "{self.rule}"]}}]
    responses: [{{effects: IncrementStat ?actor {names["Nerve"]} 1}}]
gossip: {{notice: 1, distortion: 0}}
plots:
  - name: {names["day"]}
    goals:
      dawn: {{wait: 1, effects: IncrementStat {names["ana"]} {names["Nerve"]} 10, next: dusk}}
      dusk: {{wait: 500, next: night}}
      night: {{}}
"""


def numbers(parts):
    return {number for part in parts for number in (part.number, *numbers(part.parts))}
