"""Makes the table's sounds from noise and sine waves: `python -m tools.sounds`."""

import wave
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from blackjack.assets import SOUNDS
from blackjack.desktop.sound import FULL_SCALE, RATE

Signal = NDArray[np.float64]

# Pitches in hertz. All belong to one pentatonic scale, so results that overlap stay in tune.
C4, E4, G4, A4, C5, E5, G5, C6 = 261.6, 329.6, 392, 440, 523.3, 659.3, 784, 1046.5


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def envelope(time: Signal, rise: float, decay: float) -> Signal:
    """Swells for `rise` seconds, falls by e every `decay` seconds, and ends at zero."""
    swell = np.sin(np.pi / 2 * np.minimum(time / rise, 1)) ** 2
    fall = np.exp(-np.maximum(time - rise, 0) / decay)
    shape: Signal = swell * fall * (1 - (time / time[-1]) ** 4)
    return shape


def rustle(rng: Generator, low: float, high: float, rise: float, decay: float) -> Signal:
    """A burst of noise, mostly between two pitches."""
    time = clock(rise + 6 * decay)
    hertz = np.fft.rfftfreq(len(time), 1 / RATE)
    band = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 4)
    noise = np.fft.irfft(np.fft.rfft(rng.standard_normal(len(time))) * band, len(time))
    burst: Signal = noise / noise.std() * envelope(time, rise, decay)
    return burst


def ring(hertz: float, rise: float, decay: float) -> Signal:
    """One pitch of a thing that has been struck."""
    time = clock(rise + 6 * decay)
    return np.sin(2 * np.pi * hertz * time) * envelope(time, rise, decay)


def layer(*parts: tuple[float, Signal]) -> Signal:
    """The sum of signals, each starting at its own time."""
    delayed = [np.pad(signal, (round(start * RATE), 0)) for start, signal in parts]
    total = np.zeros(max(map(len, delayed)))
    for signal in delayed:
        total[: len(signal)] += signal
    return total


def pat(rng: Generator) -> Signal:
    """Something light landing on a padded table."""
    return layer(
        (0, rustle(rng, 180, 900, 0.002, 0.011)),
        (0, 0.9 * ring(rng.uniform(150, 185), 0.002, 0.014)),
    )


def clack(rng: Generator) -> Signal:
    """One clay chip on another: a few unrelated pitches, which clay damps at once."""
    pitch = rng.uniform(2100, 2600)
    return layer(
        (0, 0.35 * rustle(rng, 900, 5000, 0.0004, 0.003)),
        (0, 0.4 * ring(0.41 * pitch, 0.0004, 0.005)),
        (0, ring(pitch, 0.0004, 0.006)),
        (0, 0.55 * ring(1.73 * pitch, 0.0004, 0.004)),
        (0, 0.25 * ring(2.33 * pitch, 0.0004, 0.003)),
    )


def note(hertz: float, decay: float) -> Signal:
    """A wooden bar under a soft mallet."""
    return layer(
        (0, ring(hertz, 0.005, decay)),
        (0, 0.18 * ring(2 * hertz, 0.004, decay / 2)),
        (0, 0.12 * ring(4 * hertz, 0.003, decay / 5)),
    )


def deal(rng: Generator) -> Signal:
    """A card leaves the shoe, slides over the cloth and settles."""
    return layer(
        (0, 0.35 * rustle(rng, 1800, 5500, 0.003, 0.007)),
        (0.005, 0.55 * rustle(rng, 700, rng.uniform(3000, 4000), 0.045, 0.03)),
        (rng.uniform(0.1, 0.12), 0.7 * pat(rng)),
    )


def flip(rng: Generator) -> Signal:
    """A card is lifted, snaps over and lands."""
    snap = rng.uniform(0.05, 0.06)
    return layer(
        (0, 0.2 * rustle(rng, 500, 2500, 0.04, 0.015)),
        (snap, rustle(rng, 1200, 4500, 0.001, 0.006)),
        (snap + 0.02, 0.7 * pat(rng)),
    )


def chips(rng: Generator) -> Signal:
    """A few chips drop on a stack, each sooner and softer than the last."""
    starts = np.cumsum([0, *(rng.uniform(0.8, 1.2, 3) * [0.055, 0.036, 0.022])])
    clacks = [(start, 0.65**index * clack(rng)) for index, start in enumerate(starts)]
    return layer((0, 0.2 * pat(rng)), *clacks)


def shuffle(rng: Generator) -> Signal:
    """A riffle, the halves pushed together, and two taps to square the pack."""
    riffle = [
        (
            0.5 * along**0.85 + rng.uniform(0, 0.004),
            (0.3 + 0.7 * np.sin(np.pi * along)) * rustle(rng, 700, 4200, 0.001, 0.0035),
        )
        for along in np.linspace(0, 1, 30)
    ]
    return layer(
        *riffle,
        (0.53, 0.35 * rustle(rng, 600, 3000, 0.08, 0.035)),
        (0.76, pat(rng)),
        (0.87, 0.7 * pat(rng)),
    )


def win(rng: Generator) -> Signal:
    """Two rising notes."""
    return layer((0, 0.8 * note(C5, 0.08)), (0.09, note(G5, 0.11)))


def blackjack(rng: Generator) -> Signal:
    """A rising chord that is left to ring."""
    return layer(
        (0, 0.7 * note(C5, 0.1)),
        (0.075, 0.75 * note(E5, 0.11)),
        (0.15, 0.8 * note(G5, 0.14)),
        (0.24, note(C6, 0.17)),
        (0.24, 0.4 * note(C4, 0.17)),
    )


def bust(rng: Generator) -> Signal:
    """A thud, and two low notes that fall."""
    return layer((0, 0.5 * pat(rng)), (0, 0.8 * note(G4, 0.05)), (0.11, note(C4, 0.08)))


def lose(rng: Generator) -> Signal:
    """A soft step down."""
    return layer((0, note(G4, 0.05)), (0.11, 0.8 * note(E4, 0.07)))


def push(rng: Generator) -> Signal:
    """The same note twice."""
    return layer((0, note(A4, 0.035)), (0.12, 0.8 * note(A4, 0.05)))


class Recipe(NamedTuple):
    """How a sound is made, the level of its loudest tenth of a second, and how many takes."""

    make: Callable[[Generator], Signal]
    decibels: float
    takes: int = 1


# What is heard most is quietest, and has several takes.
RECIPES = [
    Recipe(deal, -34, takes=4),
    Recipe(flip, -34, takes=2),
    Recipe(chips, -34, takes=3),
    Recipe(shuffle, -33),
    Recipe(win, -27),
    Recipe(blackjack, -24),
    Recipe(bust, -27),
    Recipe(lose, -31),
    Recipe(push, -32),
]


def at_level(signal: Signal, decibels: float) -> Signal:
    """The signal, scaled so that its loudest tenth of a second is that far from full scale."""
    tenth = RATE // 10
    power = np.convolve(signal**2, np.ones(tenth) / tenth).max()
    scaled: Signal = signal * 10 ** (decibels / 20) / np.sqrt(power)
    return scaled


def write_sounds(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for make, decibels, takes in RECIPES:
        for take in range(1, takes + 1):
            signal = at_level(make(np.random.default_rng(take)), decibels)
            with wave.open(str(folder / f"{make.__name__}-{take}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(np.round(signal * FULL_SCALE).astype(np.int16).tobytes())


if __name__ == "__main__":
    write_sounds(SOUNDS)
