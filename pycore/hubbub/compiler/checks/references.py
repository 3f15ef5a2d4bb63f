"""Checks that each picture, sound and link leads somewhere, and that the page will show the story's HTML."""

from __future__ import annotations

import posixpath
import re

from hubbub.compiler.catalogue import checks as problems
from hubbub.compiler.ink.facts import HOLE, CompiledStory
from hubbub.compiler.references import ADDRESS, LINK, Reference, html_tags, references
from hubbub.compiler.report import Report
from hubbub.compiler.world.source import WorldSource
from hubbub.compiler.yaml_nodes import locate
from hubbub.errors import Place
from hubbub.play.assets import file_key, find_file, find_page
from hubbub.play.bundle import Assets

_CUT_ADDRESS = re.compile(r"""(?:\A|<\w[^<>]*=\s*["']?)(https?:)\s*\Z""", re.I)
_CUT_COLOUR = re.compile(r"""(<\w[^<>]*(?:=|color:)\s*["']?)\Z""", re.I)
_CELL = re.compile(r"<(td|th|tr)\b[^<>]*>", re.I)


def check_references(source: WorldSource, story: CompiledStory, assets: Assets) -> None:
    report = source.report
    for reference in references(story):
        if _CUT_ADDRESS.match(reference.name) and reference.folder == LINK:
            report.add(problems.CUT_ADDRESS, locate(report, reference.place, reference.name))
        elif reference.folder == LINK:
            _check_link(reference, assets, report)
        else:
            _check_file(reference, assets, source)
    for tag, shown, place in html_tags(story):
        for part in shown.removed:
            if HOLE not in part:
                report.add(problems.REMOVED_MARKUP, locate(report, place, tag.partition(HOLE)[0]), what=part)
    for text, place in story.texts:
        if "<" in text:
            _check_whole(text, place, report)


def _check_whole(text: str, place: Place, report: Report) -> None:
    """Ink cuts a line at `//` and at `#`, and the page takes each line by itself."""
    if cut := _CUT_ADDRESS.search(text):
        report.add(problems.CUT_ADDRESS, locate(report, place, cut[1]))
    elif (cut := _CUT_COLOUR.search(text)) and f"{cut[1]}#" in report.line(place):
        report.add(problems.CUT_COLOUR, locate(report, place, cut[1]))
    elif (cell := _CELL.search(text)) and "<table" not in text.lower():
        around = report.line(place) + report.line(place._replace(line=place.line - 1))
        if "<>" not in around and "<table" not in report.line(place).lower():
            report.add(problems.BROKEN_TABLE, locate(report, place, cell[0]))


def _shown(reference: Reference, report: Report) -> tuple[str, Place]:
    name = reference.name
    return name.replace(HOLE, "{…}"), locate(report, reference.place, name.partition(HOLE)[0])


def _check_link(reference: Reference, assets: Assets, report: Report) -> None:
    name = reference.name
    if HOLE in name:
        start = name.partition(HOLE)[0]
        leads = any(link.startswith(start) for link in assets["links"])
        leads = leads or any(map(reference.pattern.fullmatch, assets["files"]))
    else:
        leads = bool(ADDRESS.match(name) or find_page(assets, name))
    if not leads:
        name, place = _shown(reference, report)
        report.add(problems.DEAD_LINK, place, name=name)


def _check_file(reference: Reference, assets: Assets, source: WorldSource) -> None:
    folder, name, _ = reference
    noun = "picture" if folder == "images" else "sound"
    if find_file(assets, name, folder) or (
        HOLE in name and any(map(reference.pattern.fullmatch, assets["files"]))
    ):
        return
    shown, place = _shown(reference, source.report)
    if re.match(r"https?:|data:", name, re.I):
        source.report.add(problems.FOREIGN_ASSET, place, noun=noun, folder=folder)
        return
    there = source.folder.files(folder)
    base = posixpath.basename(file_key(name))
    if twin := next((file for file in there if posixpath.basename(file_key(file)) == base), None):
        source.report.add(problems.MISPLACED_ASSET, place, noun=noun, name=shown, file=twin)
    else:
        names = [file.partition("/")[2] for file in there]
        names += [posixpath.splitext(name)[0] for name in names]
        source.report.add(problems.MISSING_ASSET, place, names, noun=noun, name=shown, folder=folder)
