"""Builds small meshes and writes them as OBJ. Metres, Y up."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from textures import Colour, Field

Point = Sequence[float] | Field
Tint = Colour | Field
WHITE: Colour = (1, 1, 1)


@dataclass(frozen=True)
class Material:
    name: str
    texture: str | None = None
    metres_per_tile: float = 1.0
    colour: Colour = WHITE

    def mtl(self) -> str:
        maps = f"map_Kd {self.texture}.jpg\nmap_Bump {self.texture}-normal.jpg\n" if self.texture else ""
        return f"newmtl {self.name}\nKd {numbers(self.colour, 3)}\n{maps}"


def numbers(values: Point, places: int) -> str:
    return " ".join(f"{round(float(value), places) + 0:g}" for value in values)


@dataclass
class Model:
    """Faces go in the order given, so add what is in front first: it then hides what is behind it early."""

    material: Material
    #: Multiplies the colour of every vertex, by its position: for moss and damp.
    weathering: Callable[[Field], Tint] = lambda point: WHITE
    uv_offset: Point = (0, 0)
    records: dict[str, dict[str, int]] = field(default_factory=lambda: {"v": {}, "vt": {}, "vn": {}})
    faces: dict[Material, list[str]] = field(default_factory=dict)

    def face(self, corners: Sequence[Point], tints: Sequence[Tint], normals: Sequence[Point] = (), mapped_along: Point = ()) -> None:
        """Counter-clockwise. The texture is projected along the main axis of `mapped_along`, or of the face."""
        points = np.array(corners, float)
        flat = np.cross(points[2] - points[0], points[-1] - points[1]) if len(points) == 4 else np.cross(points[1] - points[0], points[2] - points[0])
        u_axis, v_axis = ((2, 1), (0, 2), (0, 1))[int(np.argmax(np.abs(mapped_along if len(mapped_along) else flat)))]
        references = []
        for point, tint, normal in zip(points, tints, normals or [flat] * len(points)):
            uv = point[[u_axis, v_axis]] / self.material.metres_per_tile + self.uv_offset
            colour = np.multiply(tint, self.weathering(point)).clip(0, 1)
            texts = numbers(point, 4) + " " + numbers(colour, 2), numbers(uv, 4), numbers(normal / np.linalg.norm(normal), 2)
            references.append("/".join(str(table.setdefault(text, len(table) + 1)) for table, text in zip(self.records.values(), texts)))
        self.faces.setdefault(self.material, []).append("f " + " ".join(references))

    def skirt(self, lower: Sequence[Point], upper: Sequence[Point], lower_tint: Tint, upper_tint: Tint, mapped_along: Point = ()) -> None:
        """Joins two rings of corners, which run counter-clockwise seen from beyond the upper one."""
        for first in range(len(lower)):
            second = (first + 1) % len(lower)
            self.face([lower[first], lower[second], upper[second], upper[first]],
                      [lower_tint, lower_tint, upper_tint, upper_tint], mapped_along=mapped_along)

    def stack(self, centre: tuple[float, float], rings: Sequence[tuple[float, float, float, Tint]], underside: bool = False, topped: bool = True) -> None:
        """A column through rectangles: height, half length, half width and tint."""
        x, z = centre
        loops = [[(x - dx, y, z + dz), (x + dx, y, z + dz), (x + dx, y, z - dz), (x - dx, y, z - dz)] for y, dx, dz, _ in rings]
        for index in range(len(rings) - 1):
            self.skirt(loops[index], loops[index + 1], rings[index][3], rings[index + 1][3])
        if topped:
            self.face(loops[-1], [rings[-1][3]] * 4)
        if underside:
            self.face(loops[0][::-1], [rings[0][3]] * 4)

    def spike(self, centre: tuple[float, float], half: float, heights: tuple[float, float, float]) -> None:
        """Two pyramids on one square: the heights of the lower point, the square and the upper point."""
        x, z = centre
        low, middle, high = heights
        square = [(x + dx * half, middle, z + dz * half) for dx, dz in ((-1, 1), (1, 1), (1, -1), (-1, -1))]
        for first, second in zip(square, square[1:] + square[:1]):
            self.face([first, second, (x, high, z)], [WHITE] * 3)
            self.face([second, first, (x, low, z)], [WHITE] * 3)

    def box(self, centre: tuple[float, float], half: tuple[float, float], heights: tuple[float, float], tint: Tint = WHITE) -> None:
        self.stack(centre, [(height, *half, tint) for height in heights], underside=heights[0] > 0)

    def save(self, file: Path) -> None:
        lines = ["mtllib theme.mtl"] + [f"{kind} {text}" for kind, table in self.records.items() for text in table]
        for material, faces in self.faces.items():
            lines += [f"usemtl {material.name}", *faces]
        file.write_text("\n".join(lines) + "\n")
