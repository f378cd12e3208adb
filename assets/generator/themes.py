#!/usr/bin/python3
"""Writes every built-in theme and texture into assets/. Needs NumPy and Pillow.

Pieces are modelled for 2 m cells and walls 2.5 m high and 0.2 m thick. A wall runs along X and must look
right either way round; a floor has its top at 0 and must look right in any quarter turn.
"""
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator

import textures
from masonry import GRAIN, cap, coping, cuts, damp, paved_block, paving, pier, pillow, varied
from modelling import WHITE, Material, Model
from textures import Field

ASSETS = Path(__file__).resolve().parent.parent
Pieces = dict[str, Model]
PALE = (0.86, 0.83, 0.76)


def stone(rng: Generator) -> Pieces:
    sand, joint = (0.76, 0.71, 0.62), (0.36, 0.34, 0.29)

    def wall() -> Model:
        model = Model(GRAIN, damp)
        for side in 1, -1:
            for index, course in enumerate(cuts(rng, 0, 2.37, 6, 0.14)):
                for span in cuts(rng, -1, 1, 3 + (index + (side < 0)) % 2):
                    pillow(model, rng, lambda a, b, out: (a * side, b, (0.085 + out) * side), (span, course),
                           rng.uniform(0.022, 0.031), varied(rng, sand, 0.1), joint)
        coping(model, rng, 0.12, (2.37, 2.5), PALE)
        model.box((0, 0), (1, 0.083), (0, 2.37), joint)
        return model

    post = pier(rng, 0.16, 2.5, 5, (0.79, 0.75, 0.67))
    cap(post, 0.175, 2.5, PALE)
    floor = paving(rng, 3, (2, 3), (0.56, 0.55, 0.5), (0.24, 0.29, 0.17))
    return {**variants(wall), "post": post, "floor": floor, "block": paved_block(rng, PALE)}


def sheet(model: Model, points: Field, tints: Field) -> None:
    """A smooth-shaded grid of points, whose rows run right and whose columns run up."""
    normals = np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0))
    for row, column in np.ndindex(points.shape[0] - 1, points.shape[1] - 1):
        corners = [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]
        model.face([points[at] for at in corners], [tints[at] for at in corners], [normals[at] for at in corners])


def hedge(rng: Generator) -> Pieces:
    foliage = Material("leaves", "leaves", 1.0)

    def growth(points: Field) -> Field:
        """Paler at the top, and patchy."""
        light = 0.72 + 0.24 * (points[..., 1:2] / 2.5) ** 2 + rng.normal(0, 0.035, (*points.shape[:2], 1))
        return light * (1 + rng.normal(0, 0.025, (*points.shape[:2], 1)) * np.array([1.5, 0, -1]))

    def wall() -> Model:
        side = [(0, 0.18), *((y, 0.21) for y in np.linspace(0.2, 2.1, 7)), (2.41, 0.2), (2.5, 0.13)]
        outline = side + [(y, -z) for y, z in reversed(side)]
        points = np.array([[(x, y, z) for x in np.linspace(-1, 1, 9)] for y, z in outline])
        points[1:-1, 1:-1] += rng.normal(0, 1, points[1:-1, 1:-1].shape) * (0.03, 0.01, 0.013)
        model = Model(foliage, uv_offset=rng.random(2).round(2))
        sheet(model, points, growth(points))
        for end, order in (-1, 1), (1, -1):
            model.face([(end, y, z) for y, z in outline][::order], [(0.8, 0.8, 0.8)] * len(outline), mapped_along=(1, 0, 0))
        return model

    def mound(half: float, rings: list[tuple[float, float]]) -> Model:
        around = [(0, 1), (0.75, 1), (1, 0.75), (1, -0.75), (0.75, -1), (-0.75, -1), (-1, -0.75), (-1, 0.75), (-0.75, 1), (0, 1)]
        points = np.array([[(x * half * size, y, z * half * size) for x, z in around] for y, size in rings])
        tints = growth(points)
        tints[:, -1] = tints[:, 0]
        model = Model(foliage)
        sheet(model, points, tints)
        model.face(list(points[-1, :-1]), list(tints[-1, :-1]), mapped_along=(0, 1, 0))
        return model

    post = mound(0.245, [(0, 0.92), (0.25, 1), (1.0, 1.03), (1.8, 0.98), (2.44, 1), (2.54, 0.72)])
    block = Model(foliage)
    block.box((0, 0), (0.998, 0.998), (0, 2.5), (0.93, 0.93, 0.93))
    ground = np.array([[(x, 0.0, z) for x in np.linspace(-1, 1, 5)] for z in np.linspace(1, -1, 5)])
    ground[1:-1, 1:-1, 1] = rng.uniform(-0.025, 0, (3, 3))
    floor = Model(Material("gravel", "gravel", 1.0))
    sheet(floor, ground, (0.97 + 3 * ground[..., 1:2]) * np.ones(3))
    return {**variants(wall), "post": post, "floor": floor, "block": block}


def brick(rng: Generator) -> Pieces:
    clay = Material("brick", "bricks", 2.0)
    length, rise = 2 / textures.BRICKS_ACROSS, 2 / textures.BRICK_COURSES

    def brickwork() -> Model:
        return Model(clay, damp, (rng.integers(8) / textures.BRICKS_ACROSS, 2 * rng.integers(12) / textures.BRICK_COURSES))

    def wall() -> Model:
        model = brickwork()
        for index in range(1, 8, 2):
            model.box((-1 + (index + 0.25) * length - length / 2, 0), (length / 2, 0.122), (26 * rise, 27 * rise))
        model.box((0, 0), (1, 0.122), (27 * rise, 29 * rise))
        model.stack((0, 0), [(0, 1, 0.125, (0.85, 0.85, 0.85)), (4 * rise, 1, 0.125, (0.9, 0.9, 0.9)), (4.4 * rise, 1, 0.1, WHITE),
                             (1.0, 1, 0.1, WHITE), (25 * rise, 1, 0.1, WHITE), (27 * rise, 1, 0.1, (0.72, 0.72, 0.72))])
        coping(model, rng, 0.14, (29 * rise, 2.5), PALE, 4)
        return model

    post = brickwork()
    post.stack((0, 0), [(y, half, half, WHITE) for y, half in ((0, 0.2), (4 * rise, 0.2), (4.4 * rise, 0.18), (1.0, 0.18), (2.54, 0.18))])
    cap(post, 0.205, 2.54, PALE)
    floor = paving(rng, 4, (3, 4), (0.66, 0.64, 0.6), (0.36, 0.35, 0.31))
    return {**variants(wall), "post": post, "floor": floor, "block": paved_block(rng, PALE)}


def iron(rng: Generator) -> Pieces:
    metal = Material("iron", colour=(0.2, 0.22, 0.24))
    grey = (0.74, 0.73, 0.7)
    wall = Model(metal)
    for x in np.linspace(-0.75, 0.75, 9):
        wall.spike((x, 0), 0.032, (2.26, 2.34, 2.5))
        wall.stack((x, 0), [(y, 0.016, 0.016, WHITE) for y in (0.3, 2.31)], topped=False)
    for height in 0.46, 1.92, 2.14:
        wall.box((0, 0), (1, 0.022), (height, height + 0.04))
    coping(wall, rng, 0.1, (0, 0.3), grey, 2)
    post = pier(rng, 0.135, 2.4, 3, grey)
    cap(post, 0.16, 2.4, grey)
    floor = paving(rng, 5, (4, 5), (0.6, 0.56, 0.52), (0.27, 0.27, 0.22))
    return {"wall-1": wall, "post": post, "floor": floor, "block": paved_block(rng, grey)}


def variants(wall: Callable[[], Model]) -> Pieces:
    return {f"wall-{number}": wall() for number in (1, 2, 3)}


def main() -> None:
    seeded = np.random.default_rng
    for theme in stone, hedge, brick, iron:
        folder = ASSETS / theme.__name__
        folder.mkdir(exist_ok=True)
        pieces = theme(seeded(7))
        for name, model in pieces.items():
            model.save(folder / f"{name}.obj")
        materials = dict.fromkeys(material for model in pieces.values() for material in model.faces)
        (folder / "theme.mtl").write_text("\n".join(material.mtl() for material in materials))
    for folder_name, surface in ("stone", textures.grain), ("hedge", textures.leaves), ("hedge", textures.gravel), ("brick", textures.bricks):
        surface(seeded(7)).save(ASSETS / folder_name, surface.__name__)
    textures.save_jpeg(textures.grass(seeded(7)), ASSETS / "ground.jpg")
    textures.save_jpeg(textures.clouds(seeded(7)), ASSETS / "clouds.jpg")


if __name__ == "__main__":
    main()
