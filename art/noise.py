"""The tiling noise that wind, clouds and patches read."""

import numpy as np

# The image is this many features wide, and then repeats.
CELLS = 32
SIZE = 512
# `CHANNELS` gives each channel's number of octaves, the strength of each octave relative to the one
# before, and its standard deviation.
SMOOTH, BLOTCHY, RAGGED = range(3)
CHANNELS = ((1, 0.5, 0.15), (3, 0.5, 0.1), (4, 0.7, 0.1))


def _gradient_noise(cells: int, random: np.random.RandomState) -> np.ndarray:
    angles = random.uniform(0, 2 * np.pi, (cells, cells))
    # Each octave is shifted, so that their zeros do not line up in a grid.
    place = (np.arange(SIZE) + random.uniform(0, SIZE)) * cells / SIZE
    cell, within = np.divmod(place, 1)
    fade = within**3 * (within * (within * 6 - 15) + 10)
    total = np.zeros((SIZE, SIZE))
    for down in (0, 1):
        for across in (0, 1):
            rows, columns = ((cell.astype(int) + step) % cells for step in (down, across))
            by_row, by_column = (fade if step else 1 - fade for step in (down, across))
            sideways = np.cos(angles)[:, columns] * (within - across) * by_column
            downward = np.sin(angles)[:, columns] * by_column
            total += (sideways[rows] + downward[rows] * (within - down)[:, None]) * by_row[:, None]
    return total


def noise_pixels() -> np.ndarray:
    """Three channels of noise centered on 0.5. The seed is fixed, so they never change."""
    random = np.random.RandomState(7)
    channels = []
    for octaves, roughness, deviation in CHANNELS:
        total = sum(_gradient_noise(CELLS * 2**n, random) * roughness**n for n in range(octaves))
        channels.append(0.5 + (total - np.mean(total)) * deviation / np.std(total))
    return np.dstack(channels).clip(0, 1).astype(np.float32)
