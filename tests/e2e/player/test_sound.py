"""Music, effects, recordings and fetching ahead."""

import pytest
from playwright.sync_api import expect

from e2e.player.driver import Player

LISTENER = """
    window.played = [];
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () {
        played.push(this);
        return play.call(this);
    };
    window.playing = (name) => played.some((audio) => audio.src.includes(name) && !audio.paused);
    window.spoken = [];
    speechSynthesis.speak = (utterance) => {
        spoken.push(utterance.text);
        utterance.onend();
    };
"""


@pytest.fixture
def page(page):
    page.add_init_script(LISTENER)
    return page


def hear(page, seconds):
    """Wait until the latest sound is a recording of this length."""
    page.wait_for_function("seconds => Math.round(played.at(-1)?.duration) === seconds", arg=seconds)


def test_music_crossfades_and_follows_rollback_and_pictures_are_fetched_ahead(harbour, page):
    with page.expect_request(lambda request: "images/inn" in request.url):
        harbour.click("start")
    page.wait_for_function("() => playing('tide')")
    harbour.choose("Say nothing")
    page.wait_for_function("() => playing('storm') && !playing('tide')")
    assert page.evaluate("played.filter((audio) => audio.src.includes('gull')).length") == 1
    harbour.press("PageUp")
    page.wait_for_function("() => playing('tide')")


def test_a_line_plays_its_recording_in_the_players_language_and_the_backlog_replays_it(harbour, page):
    harbour.click("start")
    hear(page, 2)
    harbour.click("advance")
    hear(page, 3)
    menu = harbour.menu("History")
    menu.get_by_role("button", name="Replay voice").first.click()
    hear(page, 2)
    menu.get_by_role("button", name="Settings").click()
    menu.get_by_label("Language").select_option("fr")
    hear(page, 4)


@pytest.mark.parametrize("ranges", [False, True], ids=["without ranges", "with ranges"])
def test_auto_advance_waits_for_a_recording_from_a_pack(page, host, publish, make_game, silence, ranges):
    host.ranges = ranges
    lines = "".join(f"Line {n}. # id:l{n}\n" for n in range(300))
    voice = {f"voice/l{n}-en.mp3": silence({1: 3, 2: 1}.get(n, 0.1)) for n in range(300)}
    game = make_game({"story/main.ink": f"=== start ===\n# ---\n# ===\n{lines}-> END\n", **voice})
    player = Player(page, publish(game)).click("start")
    player.button("Auto").click()
    expect(player["line"]).to_have_text("Line 2.")
    hear(page, 1)
    assert page.evaluate("[played[1].src.slice(0, 5), Math.round(played[1].duration), played[1].ended]") == [
        "blob:",
        3,
        True,
    ]


def test_a_recording_plays_where_audio_elements_are_refused_and_self_voicing_says_the_rest(harbour, page):
    page.evaluate("""() => {
        HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException("", "NotAllowedError"));
        AudioBufferSourceNode.prototype.start = function () { played.push(this.buffer); };
        AudioBufferSourceNode.prototype.stop = () => {};
    }""")
    harbour.click("start")
    hear(page, 2)
    harbour.press("v").read_on()
    page.wait_for_function("() => spoken.includes('3. Look down')")
    assert "Bo: Leave the stranger be." in page.evaluate("spoken")
    assert not any("You saw nothing" in text for text in page.evaluate("spoken"))


def test_inkys_tags_start_and_stop_sounds_and_a_choices_plays_when_picked(page, publish, make_game, silence):
    story = "Rain. # AUDIOLOOP: rain.mp3\n* [Ring # audio: bell.mp3] Ding.\n"
    story += "- * [Hush] Quiet. # AUDIO # AudioLoop:\n"
    folder = make_game({"night.ink": story, "rain.mp3": silence(1), "bell.mp3": silence(120)})
    player = Player(page, publish(folder / "night.ink")).click("start")
    page.wait_for_function("() => playing('rain')")
    assert (player.options, page.evaluate("played.length")) == (["Ring"], 1)
    player.choose("Ring")
    page.wait_for_function("() => playing('bell') && playing('rain')")
    player.choose("Hush")
    page.wait_for_function("() => !playing('bell') && !playing('rain')")


def test_inkys_audio_stops_the_clip_before_it(page, publish, make_game, silence):
    story = "Ding. # AUDIO: bell.mp3\n* [On] Bang. # AUDIO: door.mp3\n"
    folder = make_game({"a.ink": story, "bell.mp3": silence(120), "door.mp3": silence(120)})
    player = Player(page, publish(folder / "a.ink")).click("start")
    page.wait_for_function("() => playing('bell')")
    player.choose("On")
    page.wait_for_function("() => playing('door') && !playing('bell')")
