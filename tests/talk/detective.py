"""Plays the mystery template by what is on the screen and in the journal."""

from hubbub.play.journal.journal import journal
from playing import options, read_on
from talk.talking import say


def question_everyone(play, count=6):
    asked = set()
    read_on(play)
    for step in range(200):
        waiting = [text for text in options(play) if text.startswith("Talk to") and text not in asked]
        if waiting:
            asked.add(waiting[0])
            say(play, waiting[0], "know about", "marrow")
            say(play, "Where were you")
            if "Never mind." in options(play):
                say(play, "marrow")
            say(play, "That is all")
        elif len(asked) == count:
            return
        else:
            exits = [option.text for option in play.view.options if option.kind == "exit"]
            say(play, exits[step // 2 % len(exits)])


def suspect(play):
    """Whoever an eyewitness names, and nobody else puts elsewhere."""
    (grid, *_) = journal(play)["whereabouts"]
    scene = grid["places"].index("The Big Tent")
    for row in grid["people"]:
        places = {each["place"] for each in row["placings"] if not each["isOwnWord"]}
        if places == {scene}:
            return row["who"]["name"]


def solve(play):
    question_everyone(play)
    name = suspect(play)
    versions = (each for each in journal(play)["matters"][0]["versions"] if each["text"].startswith(name))
    witness = next(each for version in versions for each in version["accounts"] if each["isFirstHand"])
    return say(play, "accusation", name, f"{witness['who']['name']}: “{name}")
