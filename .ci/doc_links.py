"""Checks that each link among the pages of the manual names a file that exists, and a heading that it has.

Usage: doc_links.py PAGE...
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path


def without_code(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


@cache
def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them: in lower case, without punctuation, and numbered if they repeat."""
    headings = re.findall(r"^#+ (.*)", without_code(page), re.MULTILINE)
    counts = Counter(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)
    return {f"{anchor}-{i}" if i else anchor for anchor, count in counts.items() for i in range(count)}


def faults_of(page: Path) -> Iterator[str]:
    text = re.sub(r"`[^`]*`", "", without_code(page))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)# ]*)#?([^) ]*)\)", text):
        target = page.parent / file if file else page
        if not target.exists():
            yield f"{page}: no file {file}"
        elif anchor and anchor not in anchors_of(target):
            yield f"{page}: no heading #{anchor} in {target}"


if __name__ == "__main__":
    sys.exit("\n".join(fault for page in sys.argv[1:] for fault in faults_of(Path(page))) or None)
