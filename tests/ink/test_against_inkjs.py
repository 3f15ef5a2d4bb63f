"""Generated stories play as they do in inkjs: every line, tag, choice and fault."""

from pathlib import Path
from random import Random

import hubbub
from ink.playing import in_inkjs, program, record
from ink.random_stories import random_story

WALKS = [Random(seed).choices(range(60), k=10) for seed in range(2)]

# Each once played differently here.
ODDITIES = [
    "A <> # tag\nB\nC\n* D\n- E\nF",
    'Before\n{quiet()} after\n== function loud\nwords\n== function quiet\n~ temp kept = "{loud()}"',
    "* [Think] \n  Hm.\n- -> END",
    "- One\n- - Two\n* Three\n- Four",
    "Carried \\\nover\nand\\\n\nout",
    "TODO\nDone",
    "~ temp n = 1\n-> t(n) ->\n{n}\n~ n = 3\n-> END\n== t(ref m)\n<- u\n~ m = 2\n-> DONE\n== u\n* A\n->->",
    "~ temp n = 1\n<- t\n{n}\n-> DONE\n== t\n-> u ->\n{n}\n~ n = 2\n-> DONE\n"
    "== u\n{true:\n* A\n->->\n}\n->->",
    "* [Blank] \n<> glued\n- -> END",
    "+ A<> <>#tag[B] C\n- D\nE",
    "* {false} Never\n- Unreached",
    "-> k\n== k\n- (end) Label {end} {k.end}\n-> k.end\n= end\nStitch {end}\n-> END",
    "{true:\n- Yes\n- 2: No\n}",
    "VAR to = -> k\n{to}\n== k\n-> END",
    "Shown as\\\n== written ==",
    "VAR a = 1\n{a || a}",
    "-> b\n- (a)\n- (b) {a} {b}",
    "VAR to = -> k.s\n-> to\n== k\n= s\n{k} {k.s}\n-> END",
    "* (label)\n  Text below\n* {true}\n  Also below\n- -> END",
    "LIST a = (x), y\n~ a -= x\n{LIST_ALL(a)} {not a} {a + 1}",
    "VAR n = 1\n{n.} -> k. ->\nBye -> END.\n== k\n->->",
    "Above\n" + "-" * 80 + "\nBelow\n" + "*" * 80 + "\nChosen",
    "EXTERNAL ring(string bell, int times)\n{twice(2)}\n== function twice(int n)\n~ return int * 2",
    "LIST gate = and, or, mod\n~ temp has = gate.or\n{has has gate.or or gate.mod}",
    "{false:Yes|No|}",
    "* (first)\n  {&Knock|Ring} here\n* (second)\n{false} Hidden\n- -> END",
    "* (はい、どうぞ) Tea\n- (थोड़ी देर) Later",
    "VAR to = -> k()\n-> t ->\n== t\n->-> to ->\n== k\nThere\n-> END",
    "{true:\n* Wait\nTODO: lead on\n}",
    "{f()}\n== function f\n~ return 1\n->->",
    "A <>\n{f(0)} B {f(1)} C {f(2)}\n== function f(n)\n{\n- n == 0:\n~ return 5\n- n == 1:\nOne\n"
    "{n:\nmore\n}\n~ return 6\n}\n{n:\nTwo\n}\n{n:\nThree\n}",
    "* Said. [] \n  <> on  \n- Spaced   out <>\n-  again\n-> END",
    "* -> k\n== k\nOne line",
    "* -> k\n== k\nOne line\nAnd another",
]


def differences(sources):
    results = in_inkjs([{"source": source, "walks": WALKS} for source in sources])
    for index, (source, result) in enumerate(zip(sources, results, strict=True)):
        ours = program(source, parts=index % 2 == 1)
        for walk, theirs in zip(WALKS, result["walks"], strict=True):
            seen, fault = record(ours.start(shuffle=False), walk)
            if (seen, bool(fault)) != (theirs["seen"], bool(theirs["fault"])):
                yield source


def test_random_stories_play_as_in_inkjs():
    assert list(differences([random_story(seed) for seed in range(24)])) == []


def test_the_idioms_of_inkles_manual_play_as_in_inkjs():
    file = Path(__file__).parent / "stories" / "idioms.ink"
    walks = [Random(seed).choices(range(60), k=25) for seed in range(12)]
    [result], ours = in_inkjs([{"file": str(file), "walks": walks}]), hubbub.compile_ink(file)
    for walk, theirs in zip(walks, result["walks"], strict=True):
        assert record(ours.start(shuffle=False), walk) == (theirs["seen"], theirs["fault"])


def test_oddities_play_as_in_inkjs():
    assert list(differences(ODDITIES)) == []
