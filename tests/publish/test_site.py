import json
import re
import shutil
import unicodedata
from urllib.parse import unquote

import pytest

from hubbub import GameError
from hubbub.cli.main import main
from hubbub.compiler.game import compile_game
from hubbub.publish import kit, packages, recipes
from hubbub.publish.archive import read, unzipped
from hubbub.publish.errors import PublishError
from hubbub.publish.page import INDEX
from hubbub.publish.site import NOTICES, Needs, frame_for, site_of
from hubbub.publish.vscode import extension

STORY = "=== start ===\n# ---\n# ===\n{}\n-> END\n"


@pytest.fixture(scope="module")
def site():
    frame = frame_for(Needs())
    return lambda game: site_of(compile_game(game), frame)


def test_the_engine_imports_with_only_the_trimmed_library():
    recipes.check_engine_imports()


def test_a_player_gets_bytecode_and_none_of_the_authoring_side():
    (wheel,) = kit.part("engine").files.values()
    names = [*unzipped(wheel), *unzipped(kit.part("trimmed-library").files["library.zip"])]
    assert "hubbub/play/session.pyc" in names
    assert not [
        name for name in names if re.search(r"\.py$|^hubbub/(cli|compiler|publish|tools)/|^ssl", name)
    ]


def test_a_published_site_has_no_writers_tools_and_no_installer(site, make_game):
    names = site(make_game()).files
    assert not [name for name in names if re.search(r"/(dev|inspector|studio)/|micropip|\.mjs$|\.ink$", name)]


def test_the_shell_is_joined_into_a_few_files(site, make_game):
    names = [name for name in site(make_game()).files if re.match(r"shell/.*\.(css|js)$", name)]
    assert 0 < len([name for name in names if "/part-" not in name]) <= 7


def test_the_same_game_builds_the_same_bytes_anywhere(make_game, tmp_path):
    first = make_game({"cover.png": b"art", "theme.css": "body {}"})
    second = shutil.copytree(first, tmp_path / "my other folder", copy_function=shutil.copyfile)
    for game, name in ((first, "1"), (second, "2")):
        assert (
            main(["build", str(game), "--out", f"{tmp_path / name}", "--zip", f"{tmp_path / name}.zip"]) == 0
        )
    assert (tmp_path / "1.zip").read_bytes() == (tmp_path / "2.zip").read_bytes()
    zipped = unzipped((tmp_path / "1.zip").read_bytes())
    assert INDEX in zipped
    assert zipped == {name: (tmp_path / "2" / name).read_bytes() for name in zipped}


def test_no_name_but_the_pages_is_reused_for_other_bytes(site, make_game):
    old, new = (
        site(make_game({"story/main.ink": STORY.format(word), "theme.css": f"/* {word} */"})).files
        for word in ("Tea", "Coffee")
    )
    assert [name for name in old.keys() & new.keys() if read(old[name]) != read(new[name])] == [INDEX]
    assert {name.partition("/")[0] for name in new.keys() - old.keys()} == {"game", "story"}


def test_everything_that_the_page_names_is_in_the_site(site, make_game):
    odd = unicodedata.normalize("NFD", "images/50% café #1?.PNG")
    files, manifest = site(make_game({"theme.css": "body {}", odd: b"art"}))
    engine = manifest["engine"]
    urls = re.findall(r'(?:href|src)="([^"]+)"', files[INDEX].decode())
    urls += [*manifest["files"].values(), *engine["wheels"], engine["library"], engine["bundle"]]
    assert {unquote(url) for url in urls} <= files.keys()
    assert manifest["files"][odd].endswith("/images/50%25%20caf%C3%A9%20%231%3F.PNG")


def test_a_title_stays_text_in_the_page(site, make_game):
    title = """</script></title><b a="1">$head <!--"""
    page = site(make_game({"game.yaml": f"title: {json.dumps(title)}\n"})).files[INDEX].decode()
    assert "<b a" not in page
    assert "<!--" not in page
    assert json.loads(re.search(r'id="manifest">(.*?)</script>', page)[1])["title"] == title


def test_the_policy_allows_no_other_host_and_no_unlisted_script(site, make_game):
    policy = re.search(r'Policy" content="([^"]+)"', site(make_game()).files[INDEX].decode())[1]
    sources = {source for rule in policy.split("; ") for source in rule.split()[1:] if "sha256" not in source}
    assert policy.startswith("default-src 'none'")
    assert sources == {"'none'", "'self'", "'wasm-unsafe-eval'", "blob:", "data:"}


def test_the_notices_credit_what_the_site_carries(site, make_game):
    notices = site(make_game()).files[NOTICES].decode()
    for words in ("Mozilla Public License", "Python Software Foundation", "dompurify", "Open Font License"):
        assert words in notices


def test_wrong_letter_case_in_a_style_sheet_is_an_error_at_its_line(site, make_game):
    game = make_game(
        {"theme.css": "body {\n  background: url(images/Paper.png);\n}", "images/paper.png": b""}
    )
    with pytest.raises(GameError, match=r'theme.css:2:19: error: the file is called "images/paper.png"'):
        site(game)


def test_a_link_out_of_the_game_is_not_published(make_game, tmp_path, capsys):
    game = make_game({"images/cover.png": b"art"})
    (tmp_path / "diary.png").write_bytes(b"private")
    (game / "images" / "diary.png").symlink_to(tmp_path / "diary.png")
    assert main(["build", str(game), "--out", str(tmp_path / "site")]) == 1
    assert "diary.png" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_building_runs_no_extension(make_game, tmp_path):
    game = make_game({"extensions/own.py": f"open({str(tmp_path / 'ran')!r}, 'w')"})
    assert main(["build", str(game), "--out", str(tmp_path / "site")]) == 0
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("requirement", ["--pre", "./folder", "x.tar.gz", "x @ file:///x", "a b", ""])
def test_a_package_is_only_ever_a_name(requirement):
    with pytest.raises(PublishError, match="not the name of a package"):
        packages.bundled([requirement])


def test_the_extension_for_vs_code_holds_all_that_it_names():
    files = unzipped(extension())
    about = json.loads(files["extension/package.json"])
    (language,), (grammar,) = about["contributes"]["languages"], about["contributes"]["grammars"]
    named = {f"extension/{name[2:]}" for name in (about["main"], language["configuration"], grammar["path"])}
    assert named | {"extension.vsixmanifest", "[Content_Types].xml"} <= files.keys()
    for command in about["contributes"]["commands"]:
        assert f'registerCommand("{command["command"]}"'.encode() in files["extension/extension.js"]
