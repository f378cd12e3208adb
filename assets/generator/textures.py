"""Tileable textures, each made from a seeded generator."""
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.float64]
Colour = tuple[float, float, float]


@dataclass
class Surface:
    """sRGB colour from 0 to 1, and height in texels."""

    colour: Field
    height: Field

    def save(self, folder: Path, name: str) -> None:
        save_jpeg(self.colour, folder / f"{name}.jpg")
        across, down = (
            (np.roll(self.height, -1, axis) - np.roll(self.height, 1, axis)) / 2 for axis in (1, 0)
        )
        normal = np.dstack([-across, down, np.ones_like(across)])
        save_jpeg(normal / np.linalg.norm(normal, axis=2, keepdims=True) / 2 + 0.5, folder / f"{name}-normal.jpg")


def save_jpeg(values: Field, file: Path) -> None:
    Image.fromarray((values.clip(0, 1) * 255).round().astype(np.uint8)).save(file, quality=80, optimize=True)


def noise(rng: Generator, side: int, lowest: float, highest: float, slope: float = 1.0) -> Field:
    """Deviation 1, with between `lowest` and `highest` waves across the tile."""
    waves = np.fft.fftfreq(side) * side
    frequency = np.hypot(*np.meshgrid(waves, waves)) + 1e-9
    weight = frequency**-slope * np.exp(-((frequency / highest) ** 2)) * (1 - np.exp(-((frequency / lowest) ** 4)))
    field = np.fft.ifft2(np.fft.fft2(rng.normal(size=(side, side))) * weight).real
    return field / field.std()


def smoothstep(low: float, high: float, values: Field) -> Field:
    share = ((values - low) / (high - low)).clip(0, 1)
    return share * share * (3 - 2 * share)


def blend(under: Field, over: Field | Colour, share: Field) -> Field:
    return under + (np.asarray(over) - under) * share[..., None]


def grain(rng: Generator) -> Surface:
    """Pale weathered stone, to be tinted by vertex colours."""
    side = 512
    pits = smoothstep(1.7, 2.8, noise(rng, side, 25, 90) + 0.5 * noise(rng, side, 2, 8))
    flakes = smoothstep(-0.08, 0.08, noise(rng, side, 3, 60, 1.7)) + smoothstep(0.6, 0.75, noise(rng, side, 4, 60, 1.6))
    height = 1.1 * noise(rng, side, 4, 120, 1.5) + 1.2 * flakes - 1.5 * pits
    lit_from_above = np.roll(height, -1, 0) - np.roll(height, 1, 0)
    shade = 0.86 + 0.03 * noise(rng, side, 2, 30) + 0.022 * noise(rng, side, 60, 300, 0.3) + 0.05 * lit_from_above
    colour = (shade + 0.018 * flakes - 0.15 * pits)[..., None] * (1 + noise(rng, side, 2, 12)[..., None] * (0.012, 0, -0.02))
    lichen = smoothstep(2.0, 2.4, noise(rng, side, 3, 70, 1.1))
    return Surface(blend(colour, (0.93, 0.95, 0.8), 0.55 * lichen), height)


def scatter(rng: Generator, ground: Colour, palette: list[Colour], count: int, radius: float, slimness: float) -> Surface:
    """Piles domed ovals on one another, the lowest darkest: leaves, blades or pebbles."""
    side = 512
    colour, height = np.ones((side, side, 3)) * ground, np.zeros((side, side))
    for index in range(count):
        level, length, angle = index / count, radius * rng.uniform(0.65, 1.25), rng.uniform(0, 2 * np.pi)
        reach = int(length) + 2
        down, across = np.mgrid[-reach : reach + 1, -reach : reach + 1]
        along = (across * np.cos(angle) + down * np.sin(angle)) / length
        aside = (down * np.cos(angle) - across * np.sin(angle)) / (length * slimness)
        dome = 1 - along**2 - np.abs(aside) ** (1 + slimness)
        patch = (down + rng.integers(side)) % side, (across + rng.integers(side)) % side
        cover = (dome * length * slimness * 0.7).clip(0, 1)
        shadow = 1 - 0.3 * (1.7 - along**2 - aside**2).clip(0, 1) * (1 - cover)
        tone = (0.62 + 0.42 * level) * rng.uniform(0.85, 1.15) * (0.92 + 0.1 * dome - 0.1 * down / length)
        paint = np.multiply(palette[rng.integers(len(palette))], tone[..., None])
        colour[patch] = blend(colour[patch] * shadow[..., None], paint, cover)
        rise = 3 * level + length * (0.22 * dome * slimness + rng.uniform(-0.3, 0.3) * along)
        height[patch] += (rise - height[patch]) * cover
    return Surface(colour, height)


def leaves(rng: Generator) -> Surface:
    palette = [(0.3, 0.48, 0.19), (0.26, 0.44, 0.18), (0.37, 0.54, 0.2), (0.23, 0.4, 0.19), (0.44, 0.58, 0.23)]
    return scatter(rng, (0.05, 0.1, 0.05), palette, 6500, 11, 0.55)


def gravel(rng: Generator) -> Surface:
    palette = [(0.8, 0.73, 0.6), (0.74, 0.67, 0.56), (0.84, 0.8, 0.7), (0.7, 0.61, 0.5), (0.72, 0.7, 0.66)]
    return scatter(rng, (0.55, 0.48, 0.38), palette, 14000, 4.2, 0.8)


def grass(rng: Generator) -> Field:
    palette = [(0.47, 0.57, 0.29), (0.42, 0.53, 0.27), (0.53, 0.6, 0.32), (0.44, 0.55, 0.3)]
    blades = scatter(rng, (0.33, 0.42, 0.22), palette, 40000, 4.5, 0.3).colour
    return blades * (1 + noise(rng, 512, 5, 30)[..., None] * (0.035, 0.025, 0.015))


def clouds(rng: Generator) -> Field:
    return 0.2 + 0.24 * noise(rng, 512, 3, 110, 1.75)


BRICKS_ACROSS, BRICK_COURSES = 8, 24


def bricks(rng: Generator) -> Surface:
    """Two metres square, in stretcher bond."""
    side = 768
    length, rise = side // BRICKS_ACROSS, side // BRICK_COURSES
    down, across = np.mgrid[:side, :side]
    across = (across + down // rise % 2 * (length // 2)) % side
    to_joint = np.minimum(length / 2 - np.abs(across % length + 0.5 - length / 2), rise / 2 - np.abs(down % rise + 0.5 - rise / 2))
    on_brick = smoothstep(1.2, 3.0, to_joint + 0.45 * noise(rng, side, 20, 150))
    palette = np.array([(0.62, 0.3, 0.22), (0.66, 0.35, 0.25), (0.56, 0.27, 0.21), (0.7, 0.42, 0.3), (0.45, 0.26, 0.23)])
    shape = BRICK_COURSES, BRICKS_ACROSS
    tones = palette[rng.choice(5, shape, p=(0.33, 0.3, 0.2, 0.1, 0.07))] * rng.uniform(0.92, 1.08, (*shape, 1))
    rough = noise(rng, side, 30, 250, 0.7)
    height = 2.2 * on_brick + 0.22 * rough
    colour = blend(np.ones((side, side, 3)) * (0.62, 0.58, 0.52), tones[down // rise, across // length], on_brick)
    under_lip = (np.roll(on_brick, 2, 0) - on_brick).clip(0, 1)
    return Surface(colour * (1 + 0.04 * rough + 0.04 * noise(rng, side, 2, 20) - 0.35 * under_lip)[..., None], height)
