"""Play the game's music and effects into ../audio."""

from pathlib import Path

from music_box import AM, BB, DM, GM, A, C, Effect, F, record

LULLABY = "72 . 69 . 67 . . 64 65 . 69 74 74 . . . 72 . 69 . 70 . 67 . 65 . 62 65 67 . . ."
ERRAND = "69 72 . 69 . 64 . . 65 70 . 74 72 . . . 69 72 . 77 74 . 69 . 70 . 67 62 64 . . ."
WORRY = "74 . . 73 74 . . . 70 . . 69 73 . . . 74 . . 77 74 . . . 70 . 67 . 69 . . ."
REST = " ." * 32
TUNES = {
    "title": (72, [F, C, DM, BB, F, GM, BB, C] * 2, f"{LULLABY} {LULLABY}"),
    "day": (92, [F, AM, BB, C, F, DM, GM, C] * 3, f"{REST} {ERRAND} {REST}"),
    "night": (54, [DM, BB, GM, AM] * 2, REST),
    "deadline": (104, [DM, BB, GM, A] * 4, f"{REST} {WORRY}"),
    "ending": (60, [F, C, DM, BB, F, GM, BB, C], LULLABY),
}

EFFECTS: dict[str, Effect] = {
    "sting": [(0, 50, 0.8), (0, 56, 0.8), (0.18, 61, 0.9)],
    "phone": [(0, 88, 0.07), (0.12, 93, 0.14)],
    "proof": [(0, 72, 0.2), (0.09, 77, 0.2), (0.18, 81, 0.4)],
    "door": [(0, 43, 0.03), (0, 50, 0.02), (0.16, 43, 0.03), (0.16, 49, 0.02)],
}

if __name__ == "__main__":
    record(Path(__file__).parent.parent / "audio", TUNES, EFFECTS)
