"""Dressed stones, for the themes to build with."""
from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from modelling import Material, Model, Point, Tint
from textures import Colour, Field

GRAIN = Material("stone", "../stone/grain", 1.3)
Placer = Callable[[float, float, float], Point]


def varied(rng: Generator, colour: Colour, amount: float = 0.07) -> Field:
    return np.multiply(colour, 1 + rng.uniform(-amount, amount) + rng.normal(0, amount / 3.5) * np.array([1, 0.1, -1.2]))


def damp(point: Field) -> Tint:
    """Darker and greener towards the ground."""
    wet = max(0.0, 1 - point[1] / 0.9) * (0.75 + 0.25 * np.sin(4.3 * point[0] + 9 * point[2]))
    return 1 - wet * np.array([0.24, 0.17, 0.3])


def cuts(rng: Generator, low: float, high: float, count: int, unevenness: float = 0.28) -> list[tuple[float, float]]:
    edges = np.linspace(low, high, count + 1)
    edges[1:-1] += rng.uniform(-unevenness, unevenness, count - 1) * (high - low) / count
    return list(zip(edges, edges[1:]))


def pillow(model: Model, rng: Generator, place: Placer, span: tuple[Point, Point], rise: float, tint: Field, joint: Tint) -> None:
    """A stone with chipped, bevelled edges. `place` maps across, up and out to a point."""
    (left, right), (low, high) = span
    model.uv_offset = rng.random(2).round(2)
    rim = [(left, low, 1, 1), (right, low, -1, 1), (right, high, -1, -1), (left, high, 1, -1)]
    base = [place(a, b, 0) for a, b, _, _ in rim]
    top = [place(a + da * rng.uniform(0.014, 0.03), b + db * rng.uniform(0.014, 0.026), rise * rng.uniform(0.8, 1)) for a, b, da, db in rim]
    model.face(top, [tint * rng.uniform(0.96, 1.04) for _ in top])
    model.skirt(base, top, joint, tint * 0.97, np.subtract(place(0, 0, 1), place(0, 0, 0)))


def paving(rng: Generator, rows: int, per_row: tuple[int, int], colour: Colour, joint: Colour, top: float = 0) -> Model:
    """One cell of slabs."""
    model, depth = Model(GRAIN), 0.016
    for row in cuts(rng, -1, 1, rows, 0.2):
        for slab in cuts(rng, -1, 1, int(rng.integers(*per_row, endpoint=True))):
            pillow(model, rng, lambda a, b, out: (a, top - depth + out, -b), (slab, row), depth, varied(rng, colour, 0.06), joint)
    return model


def coping(model: Model, rng: Generator, half_width: float, heights: tuple[float, float], colour: Colour, count: int = 3) -> None:
    low, high = heights
    model.material = GRAIN
    for left, right in cuts(rng, -1, 1, count, 0.2):
        model.uv_offset, tint, half = rng.random(2).round(2), varied(rng, colour, 0.04), (right - left) / 2
        model.stack(((left + right) / 2, 0), [(low, half, half_width, tint * 0.88), (high - 0.018, half, half_width, tint),
                                              (high, half - 0.012, half_width - 0.014, tint)], underside=low > 0)


def pier(rng: Generator, half: float, height: float, courses: int, colour: Colour) -> Model:
    model = Model(GRAIN, damp)
    for low, high in cuts(rng, 0, height, courses, 0.12):
        model.uv_offset, tint, width = rng.random(2).round(2), varied(rng, colour), half + rng.uniform(-0.005, 0.005)
        rings = [(low, half - 0.016, tint * 0.55), (low + 0.018, width, tint), (high - 0.018, width, tint), (high, half - 0.016, tint * 0.6)]
        model.stack((0, 0), [(y, side, side, shade) for y, side, shade in rings], topped=False)
    return model


def cap(model: Model, half: float, base: float, colour: Colour) -> None:
    """A chamfered slab."""
    model.material, tint = GRAIN, np.array(colour)
    rings = [(base, half, tint * 0.86), (base + 0.075, half, tint), (base + 0.1, half - 0.04, tint)]
    model.stack((0, 0), [(y, side, side, shade) for y, side, shade in rings], underside=True)


def paved_block(rng: Generator, colour: Colour) -> Model:
    """A solid cell. Its sides stand a little inside the walls."""
    joint = colour[0] * 0.6, colour[1] * 0.6, colour[2] * 0.56
    model = paving(rng, 2, (2, 2), colour, joint, 2.5)
    model.box((0, 0), (0.995, 0.995), (0, 2.48), np.multiply(colour, 0.85))
    return model
