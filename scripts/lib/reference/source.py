"""All public headers as one text, with macros expanded and comments kept."""

import re
import subprocess
import tempfile
from bisect import bisect
from pathlib import Path

from headers import Header, without_slashes

# Without SIMD and extensions, the text is the same on every processor, and has no attributes of the compiler's own.
FLAGS = ["-xc++", "-std=c++20", "-DRAUM_NO_SIMD", "-DRAUM_DETAIL_STANDARD_CXX"]
# Stands for <format> and {fmt}, so that both formatters are seen.
FORMAT = """#pragma once
#define __cpp_lib_format 1
#define FMT_VERSION 1
namespace std { template <class, class> struct formatter; }
namespace fmt { template <class, class> struct formatter; }
"""
LINE_MARK = re.compile(rb'^# (\d+) "(.*)".*\n', re.MULTILINE)
GROUP = re.compile(rb"/// @name (.*)\n((?: *///.*\n)*?) */// @\{(?s:.*?)/// @\}")
LEFT_OUT = re.compile(rb"/// @cond(?s:.*?)/// @endcond")


class Source:
    """Offsets count bytes, as libclang's do."""

    def __init__(self, include: Path, headers: list[Header]) -> None:
        # Small headers come first, so that a type is met before what builds on it.
        ordered = sorted(headers, key=lambda header: ("/" in header.path, len(header.reach)))
        program = "#include <format>\n" + "".join(f"#include <raum/{header.path}>\n" for header in ordered)
        with tempfile.TemporaryDirectory() as stubs:
            Path(stubs, "format").write_text(FORMAT)
            command = ["clang++-19", *FLAGS, "-E", "-C", "-I.", f"-I{stubs}", "-"]
            self.text = subprocess.check_output(command, input=program.encode(), cwd=include)
        self._marks = list(LINE_MARK.finditer(self.text))
        self._groups = list(GROUP.finditer(self.text))
        self._left_out = list(LEFT_OUT.finditer(self.text))

    def is_left_out(self, offset: int) -> bool:
        return any(part.start() < offset < part.end() for part in self._left_out)

    def between(self, start: int, end: int) -> str:
        return self.text[start:end].decode()

    def place(self, offset: int) -> tuple[str, int]:
        """The file from include/raum/, or nothing if it is not raum's, and the line."""
        mark = self._marks[bisect(self._marks, offset, key=lambda each: each.start()) - 1]
        file = mark[2].decode().removeprefix("./")
        if not file.startswith("raum/"):
            return "", 0
        return file.removeprefix("raum/"), int(mark[1]) + self.text.count(b"\n", mark.end(), offset)

    def comment_above(self, offset: int) -> str:
        """The `///` lines before the offset's own. Those with two slashes are for the maintainer."""
        start = end = self.text.rfind(b"\n", 0, offset) + 1
        while re.match(rb" *//(?!/ @|/<)", self.text[(above := self.text.rfind(b"\n", 0, start - 1) + 1) : start]):
            start = above
        return without_slashes(re.sub(r"^ *// .*\n", "", self.between(start, end), flags=re.MULTILINE))

    def comment_beside(self, offset: int) -> str:
        match = re.compile(rb".*?///<(.*(?:\n *///<.*)*)").match(self.text, offset)
        return " ".join(match[1].decode().replace("///<", "").split()) if match else ""

    def group(self, offset: int) -> tuple[str, str]:
        """The title and the text of the `@name` group that holds the offset, or nothing."""
        for group in self._groups:
            if group.start() < offset < group.end():
                return group[1].decode(), without_slashes(group[2].decode())
        return "", ""
