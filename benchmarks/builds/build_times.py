"""Prints the table of docs/builds.md. Usage: build_times.py COMPILER ROUNDS"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent


def including(*headers):
    return "".join(f"#include <{header}>\n" for header in headers)


GLM = including("glm/glm.hpp", "glm/gtc/matrix_transform.hpp", "glm/gtc/quaternion.hpp")
RAY_CAST = "auto f(const raum::MeshBvh& mesh, const raum::Rayf& ray) { return raycast(mesh, ray); }"
SKIN = """using namespace raum;
void f(std::span<const Affine3f> palette, std::span<const Vec4<std::uint8_t>> joints, std::span<const Vec4f> weights,
       std::span<const Vec3f> in, std::span<Vec3f> out) { batch::skin(palette, joints, weights, in, out); }"""
# What the file has, its text, flags, and the largest ratio to GLM's allowed.
FILES = [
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


def children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compile_seconds(command, source):
    start = children_seconds()
    subprocess.run([*command, "-O2", "-c", "-xc++", "-", "-o", os.devnull], input=source, text=True, check=True)
    return children_seconds() - start


def particle_seconds(command):
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch, "particles")
        subprocess.run([*command, "-O0", HERE / "particles.cpp", "-o", program], check=True)
        output = subprocess.run([program], stdout=subprocess.PIPE, text=True, check=True).stdout
    return [tuple(map(float, line.split())) for line in output.splitlines()]


def print_row(what, pairs, ratio, target, met):
    ours, theirs = (f"{1000 * median(column):.3g} ms" for column in zip(*pairs))
    print(f"| {what} | {ours} | {theirs} | {ratio} | {target}{'' if met else ': MISSED'} |", flush=True)
    return met


def main(compiler, rounds):
    command = [compiler, "-std=c++20", f"-I{HERE.parents[1] / 'include'}"]
    print("| | raum | GLM | ratio | target |\n|---|---|---|---|---|")
    verdicts = []
    for what, source, flags, most in FILES:
        pairs = [[compile_seconds(command + flags, text) for text in (source, GLM)] for _ in range(rounds)]
        ratio = median(ours / theirs for ours, theirs in pairs)
        verdicts.append(print_row(what, pairs, f"{ratio:.2f}× the time", f"at most {most}×", ratio <= most))
    pairs = particle_seconds(command)
    ratio = median(theirs / ours for ours, theirs in pairs)
    verdicts.append(print_row("40,000 particle updates at `-O0`", pairs, f"{ratio:.1f}× as fast",
                              f"at least {LEAST_SPEED_UP}×", ratio >= LEAST_SPEED_UP))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], int(sys.argv[2])))
