"""A synthetic music box. Needs ffmpeg."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

import numpy as np

RATE = 22_050

Tune = tuple[int, list[tuple[int, int, int]], str]
"""A tempo, a chord for each bar, and four beats of melody to the bar. Notes are MIDI numbers."""

Effect = list[tuple[float, int, float]]
"""Each note's second, its pitch, and how long it rings."""

F, C, DM, BB = (41, 57, 60), (48, 55, 64), (38, 57, 65), (46, 58, 62)
GM, AM, A = (43, 58, 62), (45, 57, 60), (45, 57, 61)


def strike(track: np.ndarray, start: float, note: int, ring: float, loudness: float) -> None:
    """Add one note. What rings past the end comes round to the start, so that a tune loops."""
    time = np.arange(int(ring * 6 * RATE)) / RATE
    phase = 2 * np.pi * 440 * 2 ** ((note - 69) / 12) * time
    tone = np.sin(phase + np.exp(-time * 6) * np.sin(2 * phase)) * np.exp(-time / ring)
    samples = (int(start * RATE) + np.arange(len(time))) % len(track)
    np.add.at(track, samples, loudness * tone * np.minimum(time / 0.006, 1))


def play(tempo: int, chords: list[tuple[int, int, int]], melody: str) -> np.ndarray:
    """Play a tune over broken chords, with an echo."""
    beat = 60 / tempo
    track = np.zeros(int(len(chords) * 4 * beat * RATE))
    for bar, (bass, low, high) in enumerate(chords):
        strike(track, bar * 4 * beat, bass, 1.2, 0.6)
        for offset, note in ((1, low), (1.5, high), (2.5, low), (3, high)):
            strike(track, (bar * 4 + offset) * beat, note, 0.5, 0.25)
    for count, name in enumerate(melody.split()):
        if name != ".":
            strike(track, count * beat, int(name), 0.8, 0.45)
    return track + 0.22 * np.roll(track, int(0.75 * beat * RATE))


def save(file: Path, track: np.ndarray, peak: float) -> None:
    """Encode a track as a small MP3."""
    samples = (track * peak / np.abs(track).max()).astype("<f4").tobytes()
    command = f"ffmpeg -v error -y -f f32le -ar {RATE} -i - -b:a 40k".split()
    subprocess.run([*command, file], input=samples, check=True)


def record(folder: Path, tunes: Mapping[str, Tune], effects: Mapping[str, Effect]) -> None:
    for title, tune in tunes.items():
        save(folder / f"{title}.mp3", play(*tune), 0.3)
    for title, notes in effects.items():
        effect = np.zeros(int(max(start + ring * 6 for start, _, ring in notes) * RATE) + 1)
        for strike_at, pitch, length in notes:
            strike(effect, strike_at, pitch, length, 1)
        save(folder / f"{title}.mp3", effect, 0.4)


def rain(seconds: int) -> np.ndarray:
    """Noise with its highs taken off. It is made from a spectrum, so it loops without a seam."""
    pitches = np.fft.rfftfreq(seconds * RATE, 1 / RATE)
    phases = np.random.default_rng(1).uniform(0, 2 * np.pi, len(pitches))
    return np.fft.irfft(np.exp(1j * phases) * pitches / (300 + pitches) ** 1.7)
