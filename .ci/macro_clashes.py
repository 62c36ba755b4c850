"""Lists the identifiers of the headers in a folder that a macro would replace.

Usage: macro_clashes.py MACROS FOLDER, where MACROS holds #define lines, as `g++ -dM` prints them, or bare names.
"""

import re
import sys
from pathlib import Path

NOT_CODE = r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|^\s*#\s*(?:include|pragma|undef)[^\n]*'
# raum means the standard library's or the compiler's own macro of such a name.
MEANT = r"_\w+|(FLT|DBL|U?INT\d+|SIZE|PTRDIFF|CHAR)_\w+|NDEBUG|stderr|assert|offsetof"


def read_macros(path):
    """Maps each name to whether it is replaced only before a parenthesis."""
    macros = {}
    for line in path.read_text(errors="replace").splitlines():
        if match := re.match(r"#define (\w+)(\(?)(.*)", line):
            if match[3].strip() != match[1]:
                macros[match[1]] = bool(match[2]) and macros.get(match[1], True)
        elif not line.startswith(("//", "#")):
            for word in line.split():
                name = word.removesuffix("()")
                macros[name] = name != word and macros.get(name, True)
    return macros


def clashes(macros, folder):
    for header in sorted(folder.rglob("*.hpp")):
        code = re.sub(NOT_CODE, lambda match: "\n" * match[0].count("\n"), header.read_text(), flags=re.DOTALL | re.MULTILINE)
        for use in re.finditer(r"\d[\w.]*|([A-Za-z_]\w*)(\s*\()?", code):
            name, is_called = use[1], use[2]
            if name in macros and (is_called or not macros[name]) and not re.fullmatch(MEANT, name):
                line = code.count("\n", 0, use.start()) + 1
                yield f"{header}:{line}: {name} is another's macro"


if __name__ == "__main__":
    sys.exit("\n".join(clashes(read_macros(Path(sys.argv[1])), Path(sys.argv[2]))) or None)
