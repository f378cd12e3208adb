"""The wall meshes that the benchmarks draw, as OBJ files."""
import random
from pathlib import Path

Point = tuple[float, float, float]
LENGTH, HEIGHT, THICKNESS = 2.2, 2.5, 0.2


def write_wall(file: Path, quads: tuple[int, int, int]) -> Path:
    """A closed box with this many quads along each axis. Its broad faces have joints and rough blocks."""
    noise = random.Random(1)

    def point(x: int, y: int, z: int) -> Point:
        across, up = x / quads[0], y / quads[1]
        course = int(up * 21) // 3
        joint = int(up * 21) % 3 == 0 or (int(across * 20) + course % 2 * 2) % 5 == 0
        inner = 0 < across < 1 and 0 < up < 1
        sunk = 0.03 * joint + noise.random() * 0.2 / quads[0] if inner else 0
        return (across - 0.5) * LENGTH, up * HEIGHT, (z / quads[2] - 0.5) * (THICKNESS - 2 * sunk)

    written = 0
    with file.open("w") as out:
        for axis in range(3):
            for side in (0, 1):
                u, v = (axis + 2 - side) % 3, (axis + 1 + side) % 3
                width = quads[u] + 1
                for b in range(quads[v] + 1):
                    for a in range(width):
                        at = {axis: side * quads[axis], u: a, v: b}
                        out.write("v %.5f %.5f %.5f\n" % point(at[0], at[1], at[2]))
                        written += 1
                        if a and b:
                            out.write(f"f {written - width - 1} {written - width} {written} {written - 1}\n")
    return file
