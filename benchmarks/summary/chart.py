"""The README's chart: bars on a logarithmic axis. It has its own white ground, so it also reads on a dark page."""

import math
from html import escape

from pages import headline_figures, number
from results import Section

WIDTH, LEFT, RIGHT, TOP, PITCH = 860, 310, 780, 64, 40
FASTER, SLOWER, FAINT = "#1769aa", "#c8551b", "#5c6570"


def text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {attributes}>{escape(words.replace("`", ""))}</text>'


def chart(sections: list[Section]) -> str:
    figures = headline_figures(sections)
    logs = [-1, 1, *(math.log2(entry.ratio.value) for figure in figures for entry in figure.entries)]
    low, high = math.floor(min(logs)), math.ceil(max(logs))
    bottom = TOP + PITCH * len(figures)

    def x_of(ratio: float) -> int:
        return round(LEFT + (RIGHT - LEFT) * (math.log2(ratio) - low) / (high - low))

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 34}" '
        f'viewBox="0 0 {WIDTH} {bottom + 34}" font-family="sans-serif" font-size="14" fill="#1f2328">',
        '<rect width="100%" height="100%" rx="8" fill="white"/>',
        text(20, 28, "How many times as fast raum is", 'font-size="17" font-weight="bold"'),
        text(20, 48, "A bar is a geometric mean, and each tick under it is a row.", f'font-size="12" fill="{FAINT}"'),
    ]
    for power in range(low, high + 1):
        x = x_of(2**power)
        parts.append(f'<path d="M{x} {TOP}V{bottom}" stroke="{"#1f2328" if power == 0 else "#dfe3e8"}"/>')
        name = f"{2**power}" if power >= 0 else f"1/{2**-power}"
        parts.append(text(x, bottom + 18, name, 'font-size="12" text-anchor="middle"'))
    for index, figure in enumerate(figures):
        y = TOP + PITCH * index
        start, end = sorted((x_of(1), x_of(figure.mean)))
        colour = FASTER if figure.mean >= 1 else SLOWER
        ticks = "".join(f"M{x} {y + 26}v7" for x in sorted({x_of(entry.ratio.value) for entry in figure.entries}))
        parts += [
            text(20, y + 17, figure.kind.work),
            text(20, y + 32, f"beside {figure.kind.beside}", f'font-size="11" fill="{FAINT}"'),
            f'<rect x="{start}" y="{y + 6}" width="{max(end - start, 1)}" height="17" fill="{colour}"/>',
            f'<path d="{ticks}" stroke="{FAINT}"/>',
            text(end + 6, y + 20, f"{number(figure.mean)}×", f'font-weight="bold" fill="{colour}"'),
        ]
    return "\n".join([*parts, "</svg>"])
