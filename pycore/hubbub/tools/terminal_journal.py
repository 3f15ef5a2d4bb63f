"""The journal as plain text."""

from collections.abc import Iterator

from hubbub.play import protocol


def journal_lines(journal: protocol.Journal) -> Iterator[str]:
    """Each line has its indent. An empty one parts two entries."""
    for matter in journal["matters"] or ():
        yield from _matter(matter)
    for grid in journal["whereabouts"] or ():
        yield from ("", f"Who was where · {grid['when']}")
        for row in grid["people"]:
            for placing in (each for each in row["placings"] if not each["isWithdrawn"]):
                claim = f"{row['who']['name']}: {grid['places'][placing['place']]}, says {placing['by']}"
                yield f"  {claim}{' (disputed)' * placing['isDisputed']}"
    for arc in journal["arcs"] or ():
        yield from ("", arc["text"], *(f"  {step}" for step in arc["steps"]))
    for person in journal["people"] or ():
        for feeling in (each for each in person["feelings"] if each["value"] or each["reasons"]):
            yield from ("", f"{person['name']} · {feeling['stat']} {feeling['value']:g}")
            yield from (f"  {reason}" for reason in feeling["reasons"])


def _matter(matter: protocol.Matter) -> Iterator[str]:
    yield from (
        "",
        f"{matter['title']} · {matter['when']}" + f" · ×{matter['times']}" * (matter["times"] > 1),
    )
    for number, version in enumerate(() if matter["isRoutine"] else matter["versions"], 1):
        rivals = ", ".join(str(rival + 1) for rival in version["rivals"])
        yield f"  {number}. {version['text']}" + f" (clashes with {rivals})" * bool(rivals)
        for account in version["accounts"]:
            yield f"     {account['how']} · {account['when']}" + " (withdrawn)" * account["isWithdrawn"]
        yield from (f"     ! {doubt}" for doubt in version["doubts"])
    for link in matter["path"]:
        yield from (f"  {' → '.join(chain)}" for chain in _chains(link) if len(chain) > 1)


def _chains(link: protocol.Link) -> Iterator[list[str]]:
    onward = [chain for each in link["onward"] for chain in _chains(each)]
    yield from ([link["who"]["name"], *chain] for chain in onward or [[]])
