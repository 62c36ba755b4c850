"""Finds the public headers, and which of them offers the names of a file. Paths start in include/raum/."""

import re
from dataclasses import dataclass
from pathlib import Path

PRIVATE = {"base.hpp", "simd.hpp"}


@dataclass(frozen=True)
class Header:
    path: str
    comment: str
    includes: list[str]
    reach: dict[str, str]  # Itself and all that it includes, each with its `@file` comment.

    @property
    def page(self) -> str:
        return self.path.removesuffix(".hpp").replace("/", "-") + ".md"


def without_slashes(comment: str) -> str:
    return re.sub(r"^ */// ?", "", comment, flags=re.MULTILINE).strip()


def public_headers(directory: Path) -> list[Header]:
    includes: dict[str, list[str]] = {}
    comments: dict[str, str] = {}
    for path in directory.rglob("*.hpp"):
        name, text = path.relative_to(directory).as_posix(), path.read_text("utf-8")
        includes[name] = re.findall(r"^#include <raum/(.*)>", text, re.MULTILINE)
        comment = re.match(r"/// @file\n((?:///.*\n)*)", text)
        comments[name] = without_slashes(comment[1]) if comment else ""

    def header(path: str) -> Header:
        reach = [path]
        for file in reach:
            reach += [each for each in includes[file] if each not in reach]
        return Header(path, comments[path], includes[path], {file: comments[file] for file in reach})

    paths = [path for path in includes if "/" not in path and path not in PRIVATE]
    paths += [path for path in includes.get("interop.hpp", []) if path.startswith("interop/")]
    return [header(path) for path in sorted(paths)]


def offering(file: str, headers: list[Header]) -> Header:
    """The header that reaches the file, and not through another: of its own folder if there is one."""

    def folder(path: str) -> str:
        return re.split(r"[/.]", path)[0]

    reaching = [header for header in headers if file in header.reach]
    own = [header for header in reaching if sum(other.path in header.reach for other in reaching) == 1]
    return min(own, key=lambda header: (folder(header.path) != folder(file), "/" in header.path, header.path))
