"""What reaches a loudspeaker and a screen reader, and what comes from an input method."""

import array
import os
import sys
import threading
import time
from itertools import groupby
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.hosting import CHROMIUM_OPTIONS
from e2e.player.driver import Player
from playing import CONTENT, storylet

READER = (
    Path(__file__).parents[3] / "web/node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js"
)


class SoundCard:
    """ALSA writes to a pipe, which is read in real time. `loudest` is the largest sample yet."""

    def __init__(self, folder):
        self.pipe, self.loudest = folder / "pipe", 0
        os.mkfifo(self.pipe)
        settings = folder / "alsa.conf"
        settings.write_text(f'pcm.!default {{ type file slave.pcm {{ type null }} file "{self.pipe}" }}')
        self.environment = os.environ | {"ALSA_CONFIG_PATH": str(settings), "PULSE_SERVER": "unix:/nowhere"}
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self):
        while True:
            with self.pipe.open("rb") as sound:
                while len(samples := sound.read(4000)) == 4000:
                    self.loudest = max(self.loudest, *array.array("h", samples))
                    time.sleep(0.02)


@pytest.mark.skipif(sys.platform != "linux", reason="it records through ALSA")
@pytest.mark.parametrize("ranges", [False, True], ids=["without ranges", "with ranges"])
def test_music_reaches_the_sound_card(playwright, new_page, host, itch, make_game, tmp_path, ranges):
    host.ranges, card = ranges, SoundCard(tmp_path)
    files = {
        "story/main.ink": storylet("start", body="Hush.\n>>> music theme\nListen."),
        "audio/theme.mp3": (CONTENT / "coauthor/audio/sting.mp3").read_bytes(),
    }
    options = {"ignore_default_args": ["--mute-audio"], "env": card.environment}
    options["args"] = [*CHROMIUM_OPTIONS["args"], "--alsa-output-device=default"]
    with playwright.chromium.launch(**CHROMIUM_OPTIONS | options) as browser:
        page = new_page(browser)
        page.add_init_script("navigator.audioSession = {type: 'auto'}")
        player = Player(page, itch(make_game(files))).click("start")
        assert (player.line, card.loudest) == ("Hush.", 0)
        player.click("advance")
        deadline = time.monotonic() + 60
        while card.loudest < 300:
            assert time.monotonic() < deadline, "nothing was heard"
            page.wait_for_timeout(20)
        assert player.frame.evaluate("navigator.audioSession.type") == "playback"


def test_a_screen_reader_says_each_line_once_and_whole(page, host, harbour_url):
    (host.folder_of(harbour_url) / "reader.js").write_bytes(READER.read_bytes())
    player = Player(page, harbour_url).click("start")
    assert player.line
    page.evaluate("""async () => {
        window.reader = (await import("./reader.js")).virtual;
        await reader.start({container: document.body});
        await reader.clearSpokenPhraseLog();
        window.batches = 0;
        const changes = {subtree: true, childList: true, characterData: true};
        new MutationObserver(() => batches++).observe(document.querySelector("[aria-atomic]"), changes);
    }""")
    player.press("Enter", "Enter", "Enter")
    page.wait_for_function("async () => (await reader.spokenPhraseLog()).join().includes('Choices')")
    said = page.evaluate("reader.spokenPhraseLog()")
    # This reader speaks at every change. A real one speaks once for each batch of changes to text.
    assert page.evaluate("batches") == 2
    announced = [phrase for phrase, _ in groupby(each for each in said if each.startswith("polite"))]
    assert [phrase.replace(" ", "") for phrase in announced] == [
        "polite:AnaYousawnothing,Isuppose.",
        "polite:BoLeavethestrangerbe.",
    ]


def test_the_enter_that_ends_a_composition_does_not_send_the_answer(harbour, page):
    harbour.click("start").choose("Give your name").read_on()
    expect(harbour["answer"]).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Please type something.")
    devtools = page.context.new_cdp_session(page)
    for text in ("h", "は", "はn", "はな", "花"):
        devtools.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
        )
        for key in ("Enter", "Escape"):
            devtools.send(
                "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": 229}
            )
    devtools.send("Input.insertText", {"text": "花"})
    # Safari ends the composition first, and then sends its Enter as if it were any other.
    enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    devtools.send("Input.dispatchKeyEvent", enter)
    assert harbour.mode == "input"
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert harbour.press("Enter").line == "Well, 花, keep your eyes open."
