"""The queries that the engine's systems answer. In a game that lacks the system, one has no rows."""

from typing import NamedTuple


class Usage(NamedTuple):
    """How a query is written, and how many values it may have."""

    usage: str
    counts: range


def _usage(written: str, most: int = 0) -> tuple[str, Usage]:
    name, *values = written.split()
    return name, Usage(written, range(3, most) if most else range(len(values), len(values) + 1))


BUILT_IN_QUERIES = dict(
    [
        _usage("believes ?who ?event Type ?first ?second", 100),
        _usage("clash ?a ?b"),
        _usage("account ?account ?kind ?teller"),
        _usage("account_at ?tick ?account"),
        _usage("matter ?matter"),
        _usage("evidence ?thing"),
        _usage("move ?move ?target"),
        _usage("conversable ?who"),
        _usage("known ?id ?kind"),
        _usage("occasion ?matter"),
        _usage("part ?account ?field ?value ?kind"),
        _usage("tale ?type ?count ?number ?kind"),
        _usage("talk_setting ?key ?value"),
        _usage("version ?matter ?account"),
    ]
)
