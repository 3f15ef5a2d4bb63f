"""The manual as a site with search, made by MkDocs. Each page's examples are also a zip for the Studio."""

from __future__ import annotations

import json
import re
import sys
import tempfile
from pathlib import Path

from hubbub.publish.archive import Content, write_files, zipped
from hubbub.publish.cache import cached_folder
from hubbub.publish.process import run

GENERATOR = ("mkdocs==1.6.1", "mkdocs-material==9.8.3")

BLOCK = re.compile(r"^```(\w+)(?: +(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)
"""A block that names a file, as in "```yaml world/cast.yaml", is part of its page's game.

One that names "tour:story/main.ink" quotes that game in `content/`.
"""

_LEAST = {"game.yaml": "title: An example\n", "story/main.ink": "=== start ===\n# ---\n# ===\n-> DONE\n"}
_SECTION = re.compile(r"^\| ([^|]+) \| (\[.*\]\(docs/.*) \|$", re.MULTILINE)
_LINK = re.compile(r"\[([^\]]+)\]\(docs/([^)#]+)\)")


def example_files(page: str) -> dict[str, str]:
    """The game that a page's blocks make up. Blocks of one name are joined."""
    files: dict[str, str] = {}
    for _, name, text in BLOCK.findall(page):
        if name and ":" not in name:
            files[name] = files.get(name, "") + text
    return files


def _with_studio_links(page: str, stem: str) -> str:
    def linked(block: re.Match[str]) -> str:
        kind, name, text = block.groups()
        if not name:
            return block[0]
        game, _, file = name.rpartition(":")
        link = (
            f'<a class="md-button" href="../studio/index.html?example={game or stem}">Open in the Studio</a>'
        )
        return f'```{kind} title="{file}"\n{text}```\n\n{link}\n'

    return BLOCK.sub(linked, page)


def _examples(pages: dict[str, str], games: Path) -> dict[str, bytes]:
    zips = {}
    for stem, page in pages.items():
        if files := example_files(page):
            zips[stem] = zipped({name: text.encode() for name, text in (_LEAST | files).items()})
        for game in {name.partition(":")[0] for _, name, _ in BLOCK.findall(page) if ":" in name}:
            paths = {path.relative_to(games / game).as_posix(): path for path in (games / game).rglob("*.*")}
            zips[game] = zipped(
                {name: path for name, path in paths.items() if not name.startswith("making/")}
            )
    return {f"examples/{name}.zip": content for name, content in zips.items()}


def _settings(readme: str) -> bytes:
    """The README's table of pages is the site's menu. JSON is YAML."""
    menu = [
        {section: [{title: file} for title, file in _LINK.findall(links)]}
        for section, links in _SECTION.findall(readme)
    ]
    palette = {"primary": "deep orange", "accent": "deep orange"}
    return json.dumps(
        {
            "site_name": "Hubbub",
            "nav": [{"Hubbub": "index.md"}, *menu],
            "use_directory_urls": False,
            "extra": {"homepage": "../index.html"},
            "theme": {
                "name": "material",
                "font": False,
                "logo": "icon.svg",
                "favicon": "icon.svg",
                "palette": palette,
                "features": ["content.code.copy", "navigation.sections", "navigation.footer"],
            },
            "markdown_extensions": [
                "pymdownx.highlight",
                "pymdownx.superfences",
                {"toc": {"permalink": True}},
            ],
            "validation": {"anchors": "warn", "omitted_files": "warn"},
        }
    ).encode()


def _generator() -> Path:
    def install(folder: Path) -> None:
        run([sys.executable, "-m", "pip", "install", "--quiet", "--target", ".", *GENERATOR], folder)

    return cached_folder(f"tools/{sys.implementation.cache_tag}-{'-'.join(GENERATOR)}", install)


def manual_files(checkout: Path) -> dict[str, Content]:
    """A link or an anchor that leads nowhere fails the build."""
    docs, readme = checkout / "docs", (checkout / "README.md").read_text(encoding="utf-8")
    pages = {path.stem: path.read_text(encoding="utf-8") for path in sorted(docs.glob("*.md"))}
    sources = {f"{stem}.md": _with_studio_links(page, stem) for stem, page in pages.items()}
    sources["index.md"] = readme.replace("](docs/", "](")
    files = {
        name: text.replace("](../README.md", "](index.md").replace("](LICENSE)", "](licence.txt)").encode()
        for name, text in sources.items()
    }
    files |= {f"images/{path.name}": path.read_bytes() for path in (docs / "images").iterdir()}
    files |= _examples(pages, checkout / "content")
    files |= {
        "licence.txt": (checkout / "LICENSE").read_bytes(),
        "icon.svg": (checkout / "web/icon.svg").read_bytes(),
    }
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_files(files, folder / "docs")
        write_files({"mkdocs.yml": _settings(readme)}, folder)
        # Run from its own folder, Python finds MkDocs there.
        run(
            [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", str(folder / "mkdocs.yml")],
            _generator(),
        )
        built = [path for path in (folder / "site").rglob("*") if path.is_file()]
        return {path.relative_to(folder / "site").as_posix(): path.read_bytes() for path in built}
