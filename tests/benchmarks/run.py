"""Prints the tables of docs/performance.md. Usage: run.py BUILD_FOLDER [SECTION...]"""
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from walls import write_wall

Table = Iterator[list[object]]
RUNS = 3
VIEWS = ("corridor", "skim", "overview")
ALGORITHMS = ("backtracker", "prim", "growing-tree", "kruskal", "hunt-and-kill", "eller", "sidewinder",
              "binary-tree", "division", "wilson", "aldous-broder")
BUILD = Path(sys.argv[1]).resolve()
MAZEVIEW = BUILD / "mazeview"
TOOLS = BUILD / "tests/benchmarks"
IRON_FENCE = Path(__file__).resolve().parents[2] / "assets/iron/wall-1.obj"


def output(*command: object) -> str:
    return subprocess.check_output([str(word) for word in command], text=True)


def least_printed(*command: object) -> float:
    return min(float(output(*command)) for _ in range(RUNS))


def bench(*options: object) -> dict[str, Any]:
    return json.loads(output(MAZEVIEW, "bench", "--json", *options))


def frame_ms(*options: object) -> float:
    return min(bench(*options)["median_ms"] for _ in range(RUNS))


def cost(*arguments: object) -> str:
    """The time and the most memory of one command."""
    start = time.perf_counter()
    child = subprocess.Popen([MAZEVIEW, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        raise RuntimeError(f"mazeview failed on {arguments}")
    return f"{1000 * (time.perf_counter() - start):,.0f} ms, {usage.ru_maxrss // 1024} MB"


def peer() -> Table:
    walls = {"box": write_wall(Path("box.obj"), (1, 1, 1)), "2,008 triangles": write_wall(Path("stone.obj"), (20, 21, 2))}
    yield ["Wall", "Size", *VIEWS]
    for name, wall in walls.items():
        for size in (32, 256, 1024) if name == "box" else (32, 256):
            row: list[object] = [name, size]
            for view in VIEWS:
                options = "--size", size, "--view", view, "--wall", wall, "--fit=none", "--post=none", "--quality=plain"
                turns = [(bench(*options)["median_ms"], float(output("xvfb-run", "-a", TOOLS / "osg_peer", *options)))
                         for _ in range(RUNS)]
                ours, theirs = map(min, zip(*turns))
                row.append(f"{ours:.1f} / {theirs:.1f} ({theirs / ours:.1f}x)")
            yield row


def frames() -> Table:
    yield ["Options", *VIEWS, "flight: median, p95", "Peak MB"]
    for scene in ("--quality plain --size 1024", "--quality plain --size 16384", "--quality plain --size 512 --layout tiles",
                  "--quality low --size 32", "--quality low --size 4096"):
        options = scene.split()
        medians = [f"{frame_ms(*options, '--view', view):.1f}" for view in VIEWS]
        flight = bench(*options, "--view=flight")
        yield [f"`{scene}`", *medians, f"{flight['median_ms']:.1f}, {flight['p95_ms']:.1f}", flight["peak_rss_mb"]]


def fences() -> Table:
    bare = "--fit=none", "--post=none"
    walls = {"2,008 triangles, no posts": ("--wall", write_wall(Path("stone.obj"), (20, 21, 2)), *bare),
             "iron fence, no posts": ("--wall", IRON_FENCE, *bare), "iron theme": ("--theme=iron",)}
    yield ["Wall", "Quality", *VIEWS, "flight: median, p95"]
    for quality in "plain", "low":
        options = "--size=256", "--quality", quality
        times: dict[tuple[str, str], list[float]] = {}
        # In turns, so that a slow spell of the machine hits all walls alike.
        for _, view, name in itertools.product(range(RUNS), VIEWS, walls):
            times.setdefault((name, view), []).append(bench(*options, *walls[name], "--view", view)["median_ms"])
        for name, wall in walls.items():
            flight = bench(*options, *wall, "--view=flight")
            yield [name, quality, *(f"{min(times[name, view]):.1f}" for view in VIEWS),
                   f"{flight['median_ms']:.1f}, {flight['p95_ms']:.1f}"]


def algorithms() -> Table:
    yield ["Algorithm", "1024", "4096"]
    for name in ALGORITHMS:
        yield [name, *(cost("export", "--algorithm", name, "--size", size, "--format=hex", "-o-") for size in (1024, 4096))]


def commands() -> Table:
    yield ["Command", "20x20", "Large size", "Large"]
    for name, large in (("txt", 4000), ("hex", 4000), ("json", 4000), ("png", 4000), ("svg", 2000), ("unreal-cells", 2000),
                        ("unreal-transforms", 700), ("glb", 700), ("obj", 70)):
        small, big = (cost("export", "--size", size, "--format", name, "-o", f"{size}.{name}") for size in (20, large))
        yield [f"export {name}", small, large, big]
    for name in "txt", "hex", "json":
        yield [f"info of a {name} file", cost("info", f"20.{name}"), 4000, cost("info", f"4000.{name}")]
    yield ["info", cost("info", "--size=20"), 16384, cost("info", "--size=16384")]
    cost("render", "--size=20", "-o", "warm.png")
    yield ["render", cost("render", "--size=20", "-o", "shot.png"), 16384, cost("render", "--size=16384", "-o", "shot.png")]


def meshes() -> Table:
    yield ["Triangles", "First frame ms", "Peak MB", "corridor", "skim"]
    for side in 50, 250, 500:
        wall = write_wall(Path("heavy.obj"), (side, side, 1))
        corridor, skim = (bench("--wall", wall, "--size=200", "--quality=low", "--view", view) for view in VIEWS[:2])
        yield [f"{4 * side * (side + 2):,}", f"{skim['first_frame_ms']:,.0f}", skim["peak_rss_mb"],
               f"{corridor['median_ms']:.0f}", f"{skim['median_ms']:.0f}"]


def viewer() -> Table:
    sizes = 256, 16384
    output(TOOLS / "viewer_actions", "--size", sizes[0])  # fills the shader cache
    columns = [dict(line.split("\t") for line in output(TOOLS / "viewer_actions", "--size", size).splitlines())
               for size in sizes]
    yield ["Action", *sizes]
    for action in columns[0]:
        yield [action, *(column[action] for column in columns)]


SECTIONS: dict[str, Callable[[], Table]] = {
    section.__name__: section for section in (peer, frames, fences, algorithms, commands, meshes, viewer)}


def main() -> None:
    if unknown := set(sys.argv[2:]) - set(SECTIONS):
        sys.exit(f"no section is called {unknown.pop()}; there are {', '.join(SECTIONS)}")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print(f"{bench('--size=1', '--resolution=16')['renderer']}; one fill takes {least_printed(TOOLS / 'fill'):.2f} ms")
        for name in sys.argv[2:] or SECTIONS:
            print(f"\n{name}\n")
            for number, row in enumerate(SECTIONS[name]()):
                print("| " + " | ".join(map(str, row)) + " |", flush=True)
                if number == 0:
                    print("|---" * len(row) + "|")


if __name__ == "__main__":
    main()
