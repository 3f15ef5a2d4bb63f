"""How much Hubbub accepts before it refuses. Each figure is far above real use."""

FILE_BYTES = 20_000_000
"""One Ink, YAML, XML, PO or JSON file."""

YAML_NODES = 1_000_000
"""Values in one YAML file, with its aliases expanded."""

NESTING = 50
"""Depth of brackets, weave, YAML, XML, includes and saves. Pyodide's stack is small."""

CALL_DEPTH = 5_000
"""Ink functions, tunnels and threads open at once."""

STEPS = 2_000_000
"""Blocks of Ink run between two inputs."""

LINES = 50_000
"""Lines and choices produced between two inputs."""

STRING_LENGTH = 1_000_000
"""Characters in one Ink string or line."""

ANSWER_LENGTH = 500
"""Characters that a player may type in one answer."""

HOST_CALLS = 8
"""Depth to which Ink and the game may call one another, as when a weight function is run."""

SENTENCE_LENGTH = 10_000
"""Characters in one sentence or query that is made during play."""

SENTENCE_TOKENS = 32
"""Tokens in one sentence of the database."""

STATEMENT_VARIABLES = 14
"""Variables in one statement of a query."""

QUERY_STATEMENTS = 100
"""Statements in one query."""

QUERY_ROWS = 250_000
"""Rows of one query, at any statement."""

QUERY_WORK = 2_500_000
"""Rows that one query goes through in all, with its `not` statements and the queries that it names."""

OPEN_QUERIES = 200
"""Results of `DbQuery` open at once. Past this, the oldest is disposed of."""

DEAL_TRIES = 20_000
"""Draws in one deal, counting those that are taken back because they leave nobody for a later role."""

EVENTS_PER_TICK = 20_000
"""Events in one tick, or set off by one input."""

EVENT_CHAIN = 1_000
"""Events in a row, each set off by the one before."""

TICKS_PER_INPUT = 10_000
"""Ticks that a story may let pass between two inputs."""

PLOT_STEPS = 20_000
"""Goals that plots may enter with no time passing, and steps of one map."""

STORYLETS_PER_INPUT = 5_000
"""Storylets entered between two inputs."""

ONCE_CASTS = 20_000
"""Casts that one storylet's `once` remembers. Past this, the oldest is forgotten."""

ACTORS = 8
"""People and things on the stage at once. Past this, the first to have come leaves."""

ROLLBACK = 1_000
"""Inputs that can be undone, unless the game asks for fewer."""

AUTOSAVE_INPUTS = 200
"""Inputs that an autosave notes beside its last full save. Past this, it makes another."""

SAVE_BYTES = 50_000_000
"""One save."""

PROJECT_BYTES = 500_000_000
"""A Studio project, unpacked."""

PROJECT_FILES = 10_000
"""Files in a Studio project."""

PROJECT_PATH_LENGTH = 500
"""Characters in the path of one file in a Studio project."""

ZIP_EXPANSION = 100
"""Times its own size that a project's zip may unpack to, once that is more than one file may hold."""
