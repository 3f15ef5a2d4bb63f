"""The last step of compiling: makes the bundle of a game that has no errors."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping

from hubbub.chance import stable_hash
from hubbub.compiler.checks.routes import KNOT, PLACE, Routes
from hubbub.compiler.model import Model
from hubbub.compiler.settings.updates import written_signs
from hubbub.compiler.storylets.gates import storylets_part
from hubbub.play.bundle import Bundle
from hubbub.play.markup import written_tags


def _build(texts: Mapping[str, str]) -> str:
    """A hash of the files that bear on play. Translations, styles and scripts do not."""
    kept = [text for name, text in texts.items() if not re.search(r"^locales/|\.(css|m?js)$", name, re.I)]
    return f"{stable_hash(*sorted(kept)):08x}"


def make_bundle(model: Model) -> Bundle:
    texts, world = model.report.texts, model.systems["world"]
    routes = Routes(model)
    reached = routes.reached([*routes.starts(), *((PLACE, name) for name in world["locations"])])
    return {
        **model.systems,
        "world": {**world, "fingerprint": stable_hash(json.dumps(world))},
        "build": _build(texts),
        "game": model.settings,
        "ink": model.story.bundle,
        "storylets": storylets_part(model.storylets),
        "unoffered": [name for name in model.storylets if (KNOT, name) not in reached],
        "assets": {**model.assets, "tags": written_tags(texts.values())},
        "signs": written_signs(model.source.calls.nodes),
        "languages": model.languages.bundle,
    }
