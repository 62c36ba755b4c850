"""Writes docs/reference/ from the headers' comments, and fails if a public name has none."""

import argparse
import sys
from pathlib import Path

from declarations import read_library
from headers import public_headers
from pages import write_pages


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/reference", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and also fail if a page is stale")
    parser.add_argument("--root", type=Path, required=True, help="the tree that has include/ and docs/")
    options = parser.parse_args()

    headers = public_headers(options.root / "include/raum")
    library = read_library(options.root / "include", headers)
    faults = [
        f"include/raum/{each.file}:{each.line}: {each.name} has no comment"
        for outer in library.public
        for each in outer.with_members()
        if not each.comment
    ]

    directory = options.root / "docs/reference"
    wanted = {directory / name: text.encode() for name, text in write_pages(headers, library).items()}
    found = {path: path.read_bytes() for path in directory.glob("*.md")}
    for path in sorted(wanted.keys() | found.keys()):
        if wanted.get(path) == found.get(path):
            continue
        if options.check:
            faults.append(f"docs/reference/{path.name} is stale: run scripts/reference")
        elif path in wanted:
            directory.mkdir(parents=True, exist_ok=True)
            path.write_bytes(wanted[path])
        else:
            path.unlink()

    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


sys.exit(main())
