"""Play the tour's music, rain and voices into ../audio."""

from pathlib import Path

from music_box import AM, BB, DM, GM, C, F, rain, record, save

AUDIO = Path(__file__).parent.parent / "audio"
OVERTURE = "65 69 72 . 76 . 72 . 74 . 70 74 72 . . . 69 72 77 . 74 . 69 . 70 69 67 . 72 . . ."
NOCTURNE = "69 . . . 70 . 74 . 67 . . . 64 . . ."

if __name__ == "__main__":
    tunes = {
        "overture": (100, [F, AM, BB, C, F, DM, GM, C], OVERTURE),
        "nocturne": (58, [DM, BB, GM, AM], NOCTURNE),
    }
    record(AUDIO, tunes, {"blip": [(0, 81, 0.015)], "bell": [(0, 84, 0.4), (0.2, 79, 0.5)]})
    save(AUDIO / "rain.mp3", rain(6), 0.2)
