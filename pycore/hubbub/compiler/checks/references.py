"""Checks that each picture, sound and link leads somewhere, and that the page will show the story's HTML."""

from __future__ import annotations

import posixpath
import re

from hubbub.compiler.catalogue import checks as problems
from hubbub.compiler.files.snippet import HOLE, Snippet
from hubbub.compiler.media.mentions import ADDRESS, LINK, NamedFile, html_tags
from hubbub.compiler.model import Model
from hubbub.compiler.report import Report
from hubbub.play.bundle import Assets
from hubbub.play.stage.assets import file_key, find_file, find_page

_CUT_ADDRESS = re.compile(r"""(?:\A|<\w[^<>]*=\s*["']?)(https?:)\s*\Z""", re.I)
_CUT_COLOUR = re.compile(r"""(<\w[^<>]*(?:=|color:)\s*["']?)\Z""", re.I)
_CELL = re.compile(r"<(td|th|tr)\b[^<>]*>", re.I)


def check_references(model: Model) -> None:
    for named in model.named_files:
        if _CUT_ADDRESS.match(named.name) and named.folder == LINK:
            named.written.add(problems.CUT_ADDRESS)
        elif named.folder == LINK:
            _check_link(named, model.assets)
        else:
            _check_file(named, model)
    for tag, shown in html_tags(model.story, model.report):
        for part in shown.removed:
            if HOLE not in part:
                tag.add(problems.REMOVED_MARKUP, what=part)
    for text, place in model.story.texts:
        if "<" in text:
            _check_whole(Snippet.at(model.report, text, place), model.report)


def _check_whole(text: Snippet, report: Report) -> None:
    """Ink cuts a line at `//` and at `#`, and the page takes each line by itself."""
    place = text.place
    if cut := _CUT_ADDRESS.search(text.text):
        text.group(cut, 1).add(problems.CUT_ADDRESS)
    elif (cut := _CUT_COLOUR.search(text.text)) and f"{cut[1]}#" in report.line(place):
        text.group(cut, 1).add(problems.CUT_COLOUR)
    elif (cell := _CELL.search(text.text)) and "<table" not in text.text.lower():
        around = report.line(place) + report.line(place._replace(line=place.line - 1))
        if "<>" not in around and "<table" not in report.line(place).lower():
            text.group(cell).add(problems.BROKEN_TABLE)


def _check_link(named: NamedFile, assets: Assets) -> None:
    name = named.name
    if HOLE in name:
        start = name.partition(HOLE)[0]
        leads = any(link.startswith(start) for link in assets["links"])
        leads = leads or any(map(named.pattern.fullmatch, assets["files"]))
    else:
        leads = bool(ADDRESS.match(name) or find_page(assets, name))
    if not leads:
        named.written.add(problems.DEAD_LINK, name=name.replace(HOLE, "{…}"))


def _check_file(named: NamedFile, model: Model) -> None:
    folder, name, written = named
    noun, shown = {"images": "picture", "audio": "sound"}.get(folder, folder), name.replace(HOLE, "{…}")
    if find_file(model.assets, name, folder) or (
        HOLE in name and any(map(named.pattern.fullmatch, model.assets["files"]))
    ):
        return
    if re.match(r"https?:|data:", name, re.I):
        written.add(problems.FOREIGN_ASSET, noun=noun, folder=folder)
        return
    there = model.folder.files(folder)
    base = posixpath.basename(file_key(name))
    if twin := next((file for file in there if posixpath.basename(file_key(file)) == base), None):
        written.add(problems.MISPLACED_ASSET, noun=noun, name=shown, file=twin)
    else:
        names = [file.partition("/")[2] for file in there]
        names += [posixpath.splitext(name)[0] for name in names]
        written.add(problems.MISSING_ASSET, names, noun=noun, name=shown, folder=folder)
