"""The parts of the manual that hold figures."""

import re
from collections.abc import Iterable, Sequence
from statistics import median

from kinds import BACKENDS, CARELESS, Entry, Figure, figures_of, widest_backend
from results import TITLES, Row, Section

TIE = 0.95  # a row is slower when its ratio is below this
LOSSES_SHOWN = 3  # for each kind


def headline_figures(sections: list[Section]) -> list[Figure]:
    return [figure for section in sections for figure in figures_of(section) if figure.is_headline]


def number(value: float) -> str:
    return f"{value:.2g}" if value < 0.1 else f"{value:,.{2 if value < 10 else 1 if value < 100 else 0}f}"


def escaped(text: str) -> str:
    return re.sub(r"([|*<])", r"\\\1", text)


def table(heads: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    """A head that ends in a colon is that of a column of numbers."""
    rule = "|" + "".join("--:|" if head.endswith(":") else "---|" for head in heads)
    first, *rest = ("| " + " | ".join(cells) + " |" for cells in [[head.rstrip(":") for head in heads], *lines])
    return "\n".join([first, rule, *rest])


def label(row: Row) -> str:
    """Enough to find the row in the tables."""
    name = row.operation
    if row.measure.startswith("latency") or row.table == "Long arrays":
        name += f", {row.measure}"
    place = row.table.replace(" beside careless code", "")
    return escaped(name if place.startswith("Arrays, ") else f"{place}: {name}")


def worst(figure: Figure) -> list[str]:
    return [number(figure.entries[0].ratio.value), label(figure.entries[0].row)]


def losses(figure: Figure) -> list[Entry]:
    return [entry for entry in figure.entries if entry.ratio.value < TIE]


def conditions(sections: list[Section]) -> str:
    """The flags and the machine, once if all sections share them."""
    said = {section.name: f"`{section.flags}`, with {section.machine}" for section in sections}
    if len(set(said.values())) == 1:
        text = f"Measured at {said[sections[0].name]}."
    else:
        text = " ".join(f"{TITLES[name]}: measured at {each}." for name, each in said.items())
    for section in sections:
        if widest := widest_backend(section):
            text += f" The widest instruction set that this processor has for arrays is {BACKENDS[widest]}."
    if failed := sum(row.nanoseconds is None for section in sections for row in section.rows):
        text += f" Rows that failed, and count in no mean: {failed}."
    return text


def headline(sections: list[Section]) -> str:
    figures = headline_figures(sections)
    if not figures:
        return "Not measured for plain x86-64."
    lines = ([f.kind.work, f.kind.beside, str(len(f.entries)), f"**{number(f.mean)}**", *worst(f)] for f in figures)
    return "\n\n".join([
        "![A bar for each mean of the table below, and a tick for each row](docs/images/speed.svg)",
        table(["work", "beside", "rows:", "mean:", "worst:", "worst row"], lines),
        conditions([section for section in sections if any(figure.section is section for figure in figures)]),
    ])


def summary(sections: list[Section]) -> str:
    parts = []
    for section in sections:
        lines = (
            [f.kind.work, f.kind.beside, str(len(f.entries)), str(len(losses(f))), f"**{number(f.mean)}**",
             number(f.entries[-1].ratio.value), *worst(f)]
            for f in figures_of(section)
        )
        heads = ["work", "beside", "rows:", "slower:", "mean:", "best:", "worst:", "worst row"]
        parts += [f"### {TITLES[section.name]}", conditions([section]), table(heads, lines)]
    return "\n\n".join(parts)


def times(entry: Entry) -> tuple[float, float]:
    """raum's nanoseconds, and the peer's."""
    assert entry.row.nanoseconds is not None
    return entry.row.nanoseconds, entry.row.nanoseconds * entry.ratio.value


def slower(sections: list[Section]) -> str:
    lines = []
    remarks = []
    for figure in headline_figures(sections):
        by_operation: dict[tuple[str, str], Entry] = {}
        for entry in losses(figure):
            by_operation.setdefault((entry.row.table, entry.row.operation), entry)
        for entry in list(by_operation.values())[:LOSSES_SHOWN]:
            peer = entry.ratio.column + (", native" if "-march=native" in entry.row.table else "")
            lines.append([figure.kind.work, label(entry.row), peer, *map(number, (*times(entry), entry.ratio.value))])
        if figure.kind is CARELESS and losses(figure):
            pairs = [times(entry) for entry in losses(figure)]
            remarks.append(
                f"Over the {len(pairs)} queries on shapes in which raum is slower, the unchecked code takes a median "
                f"of {median(theirs for _, theirs in pairs):.1f} ns, and raum a median of "
                f"{median(ours - theirs for ours, theirs in pairs):.1f} ns more."
            )
    if not lines:
        return "None of the rows that were measured is slower."
    return "\n\n".join([table(["work", "row", "peer", "raum, ns:", "peer, ns:", "ratio:"], lines), *remarks])


def table_of(rows: list[Row]) -> str:
    ratios = sorted((ratio for row in rows for ratio in row.ratios), key=lambda ratio: not ratio.is_peer)
    columns = list(dict.fromkeys(ratio.column for ratio in ratios))

    def cells(row: Row) -> list[str]:
        shown = {ratio.column: number(ratio.value) for ratio in row.ratios}
        if peers := [ratio for ratio in row.ratios if ratio.is_peer]:
            fastest = min(peers, key=lambda ratio: ratio.value).column
            shown[fastest] = f"**{shown[fastest]}**"
        time = "failed" if row.nanoseconds is None else number(row.nanoseconds)
        return [escaped(row.operation), row.measure, time, *(shown.get(column, "") for column in columns)]

    return table(["operation", "measure", "raum, ns:", *(f"{column}:" for column in columns)], map(cells, rows))


def tables(sections: list[Section]) -> str:
    parts = []
    for section in sections:
        parts += [f"## {TITLES[section.name]}", conditions([section])]
        for name in dict.fromkeys(row.table for row in section.rows):
            parts += [f"### {name}", table_of([row for row in section.rows if row.table == name])]
    return "\n\n".join(parts)
