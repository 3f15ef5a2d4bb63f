import pytest

from hubbub.compiler.game import compile_game
from hubbub.play.languages.voice import recording
from translating import story


def test_a_speakers_own_recording_wins_and_an_unvoiced_language_is_subtitles(make_game):
    names = ["28-3-en.mp3", "Ana/28-3-en.mp3", "act 1/28-3-pt_BR.MP3", "b-en.mp3"]
    files = {f"voice/{name}": b"ID3" for name in names} | {"locales/pt-BR.po": "", "locales/fr.po": ""}
    cast = {"world/cast.yaml": "characters: {ana: {}, ben: {}}"}
    compiled = compile_game(make_game(story("Hello. # id:28-3", "Bye. # id:b") | files | cast))

    def heard(line_id, speaker, code):
        found = recording(compiled.bundle["languages"], line_id, speaker, code)
        assert found is None or found["file"] in compiled.model.files
        return found and found["file"].removeprefix("voice/")

    assert [heard("28-3", "ben", "en"), heard("28-3", "ana", "en"), heard("28-3", "ana", "pt-BR")] == names[
        :3
    ]
    assert (heard("b", None, "fr"), heard("b", None, "pt-BR")) == ("b-en.mp3", None)


@pytest.mark.parametrize(("scenes", "lines", "packs"), [(50, 100, 50), (1250, 1, 1)])
def test_thousands_of_recordings_are_packed_by_scene_into_few_files(make_game, scenes, lines, packs):
    knots = {f"k{knot}": [f"k{knot}-{line}" for line in range(lines)] for knot in range(scenes)}
    ink = "".join(
        f"=== {knot} ===\n" + "".join(f"Hi. # id:{i}\n" for i in ids) + "-> END\n"
        for knot, ids in knots.items()
    )
    sounds = {line: f"sound of {line}".encode() for ids in knots.values() for line in ids}
    files = {f"voice/{line}-en.mp3": sound for line, sound in sounds.items()}
    compiled = compile_game(make_game({"story/main.ink": story()["story/main.ink"] + ink} | files))
    assert (compiled.model.files, len(compiled.model.languages.generated)) == ([], packs)
    for line, sound in sounds.items():
        file, start, length = recording(compiled.bundle["languages"], line, None, "en").values()
        assert compiled.model.languages.generated[file][start : start + length] == sound
