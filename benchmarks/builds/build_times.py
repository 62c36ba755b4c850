"""Prints the table of docs/builds.md. Usage: build_times.py COMPILER ROUNDS

Each missed target is named on standard error, and makes the status 3.
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent


def including(*headers: str) -> str:
    return "".join(f"#include <{header}>\n" for header in headers)


GLM = including("glm/glm.hpp", "glm/gtc/matrix_transform.hpp", "glm/gtc/quaternion.hpp")
RAY_CAST = "auto f(const raum::MeshBvh& mesh, const raum::Rayf& ray) { return raycast(mesh, ray); }"
SKIN = """using namespace raum;
void f(std::span<const Affine3f> palette, std::span<const Vec4<std::uint8_t>> joints, std::span<const Vec4f> weights,
       std::span<const Vec3f> in, std::span<Vec3f> out) { batch::skin(palette, joints, weights, in, out); }"""
# What the file has, its text, flags, and the largest ratio to GLM's allowed.
FILES: list[tuple[str, str, list[str], float]] = [
    ("`<raum/core.hpp>`", including("raum/core.hpp"), [], 0.5),
    ("`<raum/transform.hpp>`", including("raum/transform.hpp"), [], 0.75),
    ("`<raum/raum.hpp>`", including("raum/raum.hpp"), [], 1.2),
    ("`<raum/raum.hpp>`, with `-march=x86-64-v3`", including("raum/raum.hpp"), ["-march=x86-64-v3"], 1.2),
    ("`<raum/batch.hpp>`", including("raum/batch.hpp"), [], 3.5),
    ("`<raum/mesh.hpp>`", including("raum/mesh.hpp"), [], 3.5),
    ("one ray cast on a mesh", including("raum/mesh.hpp") + RAY_CAST, [], 6),
    ("one `batch::skin`", including("raum/batch.hpp") + SKIN, [], 6),
]
LEAST_SPEED_UP = 3


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compile_seconds(command: list[str], source: str) -> float:
    start = children_seconds()
    subprocess.run([*command, "-O2", "-c", "-xc++", "-", "-o", os.devnull], input=source, text=True, check=True)
    return children_seconds() - start


def particle_seconds(command: list[str]) -> list[list[float]]:
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch, "particles")
        subprocess.run([*command, "-O0", HERE / "particles.cpp", "-o", program], check=True)
        output = subprocess.run([program], stdout=subprocess.PIPE, text=True, check=True).stdout
    return [list(map(float, line.split())) for line in output.splitlines()]


def print_row(what: str, pairs: list[list[float]], ratio: str) -> None:
    ours, theirs = (1000 * median(column) for column in zip(*pairs))
    times = " | ".join(f"{ms:,.{0 if ms >= 100 else 1}f} ms" for ms in (ours, theirs))
    print(f"| {what} | {times} | {ratio} |")


def main(compiler: str, rounds: int) -> int:
    command = [compiler, "-std=c++20", f"-I{HERE.parents[1] / 'include'}"]
    print("| | raum | GLM | ratio |\n|---|--:|--:|---|")
    misses = []
    for what, source, flags, most in FILES:
        pairs = [[compile_seconds(command + flags, text) for text in (source, GLM)] for _ in range(rounds)]
        ratio = median(ours / theirs for ours, theirs in pairs)
        print_row(what, pairs, f"{ratio:.2f}× the time")
        if ratio > most:
            misses.append(f"{what} takes {ratio:.2f}× GLM's time, and should take at most {most}×")
    pairs = particle_seconds(command)
    ratio = median(theirs / ours for ours, theirs in pairs)
    print_row("running 40,000 particle updates at `-O0`", pairs, f"{ratio:.1f}× as fast")
    if ratio < LEAST_SPEED_UP:
        misses.append(f"the particles are {ratio:.1f}× as fast as GLM's, and should be at least {LEAST_SPEED_UP}×")
    for miss in misses:
        print(f"MISSED: {miss}", file=sys.stderr)
    return 3 if misses else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], int(sys.argv[2])))
