"""Joins the shell's modules and style sheets. Each request that a page makes holds up Python's start."""

from __future__ import annotations

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from hubbub.publish import npm
from hubbub.publish.archive import digest, unzipped, write_files, zipped
from hubbub.publish.cache import cached

ESBUILD = "0.28.2"
_OPTIONS = (
    "--bundle",
    "--format=esm",
    "--charset=utf8",
    "--minify-whitespace",
    "--line-limit=200",
    "--external:*.svg",
    "--external:*.woff2",
)


def joined(
    files: Mapping[str, bytes],
    entries: Sequence[str],
    imports: Mapping[str, str],
    browsers: Sequence[str],
    apart: str,
) -> dict[str, bytes]:
    """Each of `entries` with all that it imports from `files`, but for the module `apart`.

    What is imported only on demand goes in parts of its own.
    `imports` gives the file for each bare name. Names are not shortened, so that a fault can be traced.
    Its syntax and its styles' prefixes suit `browsers`, such as "safari 16.4".
    """
    aliases = [f"--alias:{name}=./{file}" for name, file in imports.items()]
    arguments = [*entries, *_OPTIONS, *aliases, f"--external:./{apart}", "--outbase=.", "--outdir=."]
    arguments += ["--splitting", "--chunk-names=part-[name]-[hash]"] * any(
        name.endswith(".js") for name in entries
    )
    arguments += ["--allow-overwrite", f"--target={','.join(browsers).replace(' ', '')}"]

    def make() -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            write_files(files, folder)
            esbuild = npm.package("esbuild-wasm", ESBUILD) / "bin" / "esbuild"
            npm.run_node_tool("node", str(esbuild), *arguments, folder=folder)
            parts = [path.name for path in sorted(folder.glob("part-*.js"))]
            return zipped({name: (folder / name).read_bytes() for name in (*entries, *parts)})

    recipe = digest({**files, "": " ".join(arguments).encode()})
    return unzipped(cached(f"joined/{ESBUILD}-{recipe}.zip", make))
