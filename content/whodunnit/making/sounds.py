"""Play the ship's music, engine, horn and bell into ../audio."""

from pathlib import Path

import numpy as np
from music_box import AM, BB, DM, GM, RATE, A, C, F, record, save

AUDIO = Path(__file__).parent.parent / "audio"
WALTZ = "62 . 65 69 70 . 69 67 65 . 62 65 64 . . 61 62 . 65 69 74 . 70 67 69 67 64 61 62 . . ."
FOG = "69 . . . . . 70 . 69 . . . . . . . 65 . . 67 . . 62 . 64 . . . . . . . " * 2
LINEUP = "62 62 . 63 62 . 57 . 62 62 . 65 64 . 61 ."
LANDFALL = "65 . 69 . 72 . . 69 70 . 74 . 72 . . . 77 . 76 72 74 . 70 . 69 . 67 . 65 . . ."


def drone(seconds: int, pitches: tuple[int, ...], harmonics: int) -> np.ndarray:
    """Whole numbers of cycles, so that it loops without a seam."""
    time = np.arange(seconds * RATE) / RATE
    waves = [np.sin(2 * np.pi * pitch * n * time) / n for pitch in pitches for n in range(1, harmonics)]
    return np.sum(waves, axis=0)


if __name__ == "__main__":
    tunes = {
        "waltz": (92, [DM, GM, DM, A, DM, GM, A, DM], WALTZ),
        "fog": (54, [DM, GM, DM, AM, BB, GM, A, A, DM, BB, F, AM, BB, GM, A, A], FOG),
        "lineup": (104, [DM, GM, DM, A], LINEUP),
        "landfall": (72, [F, AM, BB, C, F, BB, C, F], LANDFALL),
    }
    effects = {
        "bell": [(0, 88, 0.5), (0.35, 88, 0.6)],
        "find": [(0, 69, 0.2), (0.12, 70, 0.2), (0.24, 76, 0.5)],
    }
    record(AUDIO, tunes, effects)
    beat = 0.6 + 0.4 * np.sin(np.arange(4 * RATE) / RATE * 2 * np.pi * 1.5)
    save(AUDIO / "engine.mp3", drone(4, (55, 56), 5) * beat, 0.08)
    save(AUDIO / "horn.mp3", drone(3, (98, 117), 9) * np.minimum(1, 4 * np.hanning(3 * RATE)), 0.35)
