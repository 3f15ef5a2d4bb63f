"""The story map as one HTML file, which loads nothing."""

from __future__ import annotations

from html import escape

from hubbub.publish import kit
from hubbub.publish.page import script_data, script_hash
from hubbub.tools.map.shapes import StoryMap


def map_page(drawn: StoryMap) -> str:
    part = kit.part("map")
    script, styles = part.files["map/page.js"].decode(), part.files["map/page.css"].decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src {script_hash(script)}"
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Map of {escape(drawn["title"])}</title><style>{styles}</style></head>
<body class="writer-tool"><script type="application/json" id="map">{script_data(drawn)}</script>
<script type="module">{script}</script>
<template id="licences">{escape(part.notice.decode())}</template></body></html>
"""
