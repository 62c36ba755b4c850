"""Reads what the benchmark programs measured: one file SECTION.tsv for each section.

Its first line has the flags and the machine. Each other line is a row, as harness/report.hpp describes it.
"""

import math
from dataclasses import dataclass
from pathlib import Path

TITLES = {"x86-64": "x86-64", "x86-64-v3": "x86-64-v3", "arrays": "Whole arrays", "meshes": "Meshes, trees and hulls"}


@dataclass(frozen=True)
class Ratio:
    """A column's time over raum's."""

    column: str
    is_peer: bool  # otherwise it is only shown
    value: float


@dataclass(frozen=True)
class Row:
    table: str
    operation: str
    measure: str
    nanoseconds: float | None  # None: the row failed
    ratios: tuple[Ratio, ...]


@dataclass(frozen=True)
class Section:
    name: str
    flags: str
    machine: str
    rows: tuple[Row, ...]


def positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ValueError(f"{text} is not a positive number")
    return float(text)


def parse_row(line: str) -> Row:
    table, operation, measure, *rest = line.split("\t")
    columns = zip(rest[1::3], rest[2::3], rest[3::3], strict=True)
    ratios = tuple(Ratio(column, role != "alternative", positive(value)) for column, role, value in columns)
    return Row(table, operation, measure, positive(rest[0]) if rest else None, ratios)


def read_section(path: Path) -> Section:
    heading, *lines = path.read_text(encoding="utf-8").splitlines() or [""]
    line = heading
    try:
        flags, machine = heading.split("\t")
        rows = []
        for line in lines:
            rows.append(parse_row(line))
    except ValueError as error:
        raise ValueError(f"{path}: cannot read the line {line!r}: {error}") from error
    return Section(path.stem, flags, machine, tuple(rows))


def read_sections(folder: Path) -> list[Section]:
    """Those that have been measured, in the order of `TITLES`."""
    paths = {path.stem: path for path in folder.glob("*.tsv")}
    if not paths:
        raise ValueError(f"no results in {folder}: scripts/bench --write measures them")
    for name, path in paths.items():
        if name not in TITLES:
            raise ValueError(f"{path} is not a section: expected one of {', '.join(TITLES)}")
    return [read_section(paths[name]) for name in TITLES if name in paths]
