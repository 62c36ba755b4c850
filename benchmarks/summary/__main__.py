"""Prints one part of the manual from the results in a folder. scripts/bench puts each in its place."""

import argparse
import sys
from pathlib import Path

from chart import chart
from pages import headline, slower, summary, tables
from results import read_sections

PARTS = {part.__name__: part for part in (headline, summary, slower, tables, chart)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    try:
        sections = read_sections(arguments.folder)
    except ValueError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(f"{PARTS[arguments.part](sections)}\n".encode())


if __name__ == "__main__":
    main()
