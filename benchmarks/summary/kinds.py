"""Sorts the ratios into the kinds of work that get a mean each."""

import re
from dataclasses import dataclass
from statistics import geometric_mean

from results import Ratio, Row, Section

BACKENDS = {"avx512": "AVX-512", "avx2": "AVX2", "sse2": "SSE2", "neon": "NEON"}  # from the widest
LIBRARIES = ("GLM, Eigen or cglm", "GLM|Eigen|cglm")
HEADLINE_SECTIONS = ("x86-64", "arrays", "meshes")


@dataclass(frozen=True)
class Kind:
    work: str
    beside: str
    columns: str  # a regular expression for the whole name of a column
    rows: str = ""  # one that is sought in "table/operation/measure"
    is_headline: bool = True

    def has(self, row: Row, ratio: Ratio) -> bool:
        path = f"{row.table}/{row.operation}/{row.measure}"
        return bool(re.fullmatch(self.columns, ratio.column) and re.search(self.rows, path))


CARELESS = Kind("queries on shapes", "unchecked float code", "careless")
SINGLE_KINDS = [
    Kind("one value", *LIBRARIES),
    Kind("one value", "the textbook's code or libm", "textbook|libm"),
    CARELESS,
    Kind("contacts and manifolds", "Bullet", "Bullet", "/(contact|manifold)"),
    Kind("distances and sweeps", "Bullet", "Bullet", "/(distance|sweep)"),
]
SCENE_KINDS = [
    Kind("rays on a mesh", "Embree", "Embree.*", "/a ray$"),
    Kind("building a mesh's tree", "Embree", "Embree.*", "/build/"),
    Kind("trees of moving boxes", "Bullet", "btDbvt.*"),
    Kind("building a convex hull", "Qhull", "Qhull"),
    Kind("`batch::raycast` on a mesh", "a loop of raum's single casts", "a loop", is_headline=False),
    Kind("trees after use", "a fresh tree", "a fresh tree", is_headline=False),
    Kind("queries on a `ConvexHull`", "a `HullView`", "HullView", is_headline=False),
    Kind("a sweep on a mesh with a vast triangle", "the mesh without it", "without it", is_headline=False),
    Kind("a long segment on a mesh", "raum's ray along it", "the same ray", is_headline=False),
    Kind("ten times the boxes in a tree", "15 times the time of a tenth", "15 times, with a tenth", is_headline=False),
    Kind("building a mesh ten times as large", "13 builds of the small one", "13 builds.*", is_headline=False),
]


def widest_backend(section: Section) -> str | None:
    """The measure of the array rows that a program gets by default on the machine."""
    measures = {row.measure for row in section.rows}
    return next((backend for backend in BACKENDS if backend in measures), None)


def array_kinds(widest: str | None) -> list[Kind]:
    beside, columns = LIBRARIES
    kinds = []
    for backend, name in BACKENDS.items():
        for flags, suffix in ("-O2", ""), ("-O3 -march=native", ", `-O3 -march=native`"):
            kinds.append(Kind(f"arrays, {name}", beside + suffix, columns, f"{flags}/.*/{backend}$", backend == widest))
    return [
        *kinds,
        Kind("arrays, scalar back end", beside, columns, "/scalar$", False),
        Kind("arrays, scalar back end", "those without intrinsics", columns, "/scalar, plain peers$", False),
        Kind("long arrays", "`memcpy`", "memcpy", is_headline=False),
    ]


@dataclass(frozen=True)
class Entry:
    """A row, with its ratio to the fastest column of a kind."""

    row: Row
    ratio: Ratio


@dataclass(frozen=True)
class Figure:
    kind: Kind
    section: Section
    entries: list[Entry]  # from the worst

    @property
    def mean(self) -> float:
        return geometric_mean(entry.ratio.value for entry in self.entries)

    @property
    def is_headline(self) -> bool:
        return self.kind.is_headline and self.section.name in HEADLINE_SECTIONS


def figures_of(section: Section) -> list[Figure]:
    """A ratio counts for the first kind that has it. A peer that none has becomes a kind of its own."""
    kinds = array_kinds(widest_backend(section)) if section.name == "arrays" else SINGLE_KINDS + SCENE_KINDS
    entries: dict[Kind, list[Entry]] = {kind: [] for kind in kinds}
    for row in section.rows:
        fastest: dict[Kind, Ratio] = {}
        for ratio in sorted(row.ratios, key=lambda ratio: ratio.value):
            other = Kind("other rows", ratio.column, "", is_headline=False) if ratio.is_peer else None
            if kind := next((kind for kind in kinds if kind.has(row, ratio)), other):
                fastest.setdefault(kind, ratio)
        for kind, ratio in fastest.items():
            entries.setdefault(kind, []).append(Entry(row, ratio))
    return [
        Figure(kind, section, sorted(found, key=lambda entry: entry.ratio.value))
        for kind, found in entries.items()
        if found
    ]
