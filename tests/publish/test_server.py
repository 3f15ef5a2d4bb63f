import http.client
import json
import threading

import pytest

from hubbub.cli.main import main
from hubbub.publish.live import STATUS, LiveSite
from hubbub.publish.server import Server

STORY = "=== start ===\n# ---\n# ===\n{}\n"


@pytest.fixture
def serve():
    stop, servers = threading.Event(), []

    def serve(game):
        site = LiveSite(game, lambda *_: None)
        servers.append(Server(site, 0))
        threading.Thread(target=servers[-1].serve_forever, args=[0.01], daemon=True).start()
        threading.Thread(target=site.follow, args=[stop], daemon=True).start()
        return servers[-1]

    yield serve
    stop.set()
    for server in servers:
        server.shutdown()
        server.server_close()


def get(server, path, **headers):
    connection = http.client.HTTPConnection(*server.server_address)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def build_after(server, build=None):
    return json.loads(get(server, f"/{STATUS}?after={build['version'] if build else ''}")[1])


def story_of(server, build):
    return get(server, f"/{build['manifest']['engine']['bundle']}")[1]


def test_the_server_answers_only_on_loopback_and_only_from_the_site(serve, make_game, capsys):
    game = make_game({"notes.txt": "the ending"})
    server = serve(game)
    assert server.server_address[0] == "127.0.0.1"
    assert get(server, "/?seed=1")[0] == 200
    assert get(server, "/", Range="bytes=2-8") == (206, b"doctype")
    assert get(server, "/", Host="other.invalid")[0] == 403
    for path in (
        "/notes.txt",
        "/game.yaml",
        "/shell/../notes.txt",
        "/%2e%2e/notes.txt",
        f"/{game}/notes.txt",
    ):
        assert get(server, path)[0] == 404

    with pytest.raises(SystemExit) as stopped:
        main(["serve", str(game), "--port", str(server.server_address[1])])
    assert stopped.value.code == 2
    assert "Choose another with --port" in capsys.readouterr().err


def test_an_error_keeps_the_last_sound_game_up_until_it_is_mended(serve, make_game):
    game = make_game({"story/main.ink": STORY.format("Tea.\n-> END")})
    server = serve(game)
    sound = build_after(server)

    (game / "story/main.ink").write_text(STORY.format("-> nowhere"))
    broken = build_after(server, sound)
    assert [(each["line"], each["source"]) for each in broken["diagnostics"]] == [(4, "-> nowhere")]
    assert b"Tea." in story_of(server, broken)

    (game / "story/main.ink").write_text(STORY.format("Coffee.\n-> END"))
    mended = build_after(server, broken)
    assert mended["diagnostics"] == []
    assert b"Coffee." in story_of(server, mended)


def test_a_lone_ink_file_is_followed_into_what_it_includes(serve, tmp_path):
    (tmp_path / "story").mkdir()
    (tmp_path / "story/main.ink").write_text("INCLUDE ../part.ink\n")
    (tmp_path / "part.ink").write_text("Tea.\n")
    server = serve(tmp_path / "story/main.ink")
    first = build_after(server)
    (tmp_path / "part.ink").write_text("Coffee.\n")
    assert b"Coffee." in story_of(server, build_after(server, first))
