"""The Ink and YAML that come with Hubbub. A game's own file of the same name takes the place of each."""

from pathlib import Path

ROOT = Path(__file__).parent
FOLDER = "conversation"

WORLD = f"{FOLDER}/talk.yaml"
CONVERSATION = [f"{FOLDER}/{name}.ink" for name in ("talk", "asking", "telling", "pressing")]
ACCUSING, EVIDENCE, MOVES = (f"{FOLDER}/{name}.ink" for name in ("accusing", "evidence", "moves"))
FILES = [WORLD, *CONVERSATION, ACCUSING, EVIDENCE, MOVES]
