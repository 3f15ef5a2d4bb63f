"""Builds Hubbub's own site into dist/: a front page, the games, the Studio, the manual and the extension."""

import sys
from pathlib import Path

if __name__ == "__main__":
    here = Path(__file__).resolve().parent
    # The Studio is made from this clone's source, whichever Hubbub is installed.
    sys.path.insert(0, str(here / "pycore"))
    from hubbub.errors import HubbubError
    from hubbub.publish.showcase import build_showcase

    try:
        for folder in build_showcase(here, here / "dist"):
            print(f"Wrote {folder}")
    except HubbubError as error:
        sys.exit(str(error))
