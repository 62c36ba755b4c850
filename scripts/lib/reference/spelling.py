"""Spells a declaration as a user would."""

import re
import subprocess

# Each plumbing template, and what it means to a caller.
PLAIN_TEMPLATES = {"Given": "{}", "Yielding": "const {}&", "Origin": "const Vec<double, {}>&"}
PLAIN_WORDS = {
    r"\[\[\w+\]\] ?|\binline |\b(?:::)?raum::(?=detail)": "",
    r"\((min|max)\)\(": r" \1(",
    r"\bdetail::members::": "detail::",
    r"\bdetail::YieldingFloat\b": "float",
    r"\bdetail::is_same<": "std::is_same_v<",
    r"\bconst (const [^&]*&)&": r"\1",
    r"\bdetail::ShapeTraits<(\w+)>::Point\b": r"detail::PointOf<\1>",
    r"\[static_cast<unsigned>\((\w+)\)\]": r"[\1]",
    r"\bconstexpr (static|friend)\b": r"\1 constexpr",
    r"\btypename (?=detail::)|(?<=::)template |\balignas\(\(detail::.*?\)\) ": "",
}
STYLE = """{BasedOnStyle: Google, IndentWidth: 4, ColumnLimit: 110, DerivePointerAlignment: false, Standard: c++20,
            AccessModifierOffset: -4, AllowShortEnumsOnASingleLine: false, PenaltyReturnTypeOnItsOwnLine: 1000}"""


def plain(code: str) -> str:
    code = " ".join(re.sub(r"^# \d+ .*|//.*|/\*|\*/", "", code, flags=re.MULTILINE).split())
    for name, meaning in PLAIN_TEMPLATES.items():
        while match := re.search(rf"\b(?:detail::)?{name}<", code):
            end, depth = match.end(), 1
            while depth:
                depth += {"<": 1, ">": -1}.get(code[end], 0)
                end += 1
            code = code[: match.start()] + meaning.format(code[match.end() : end - 1]) + code[end:]
    # A pack of one parameter only lets a program's own function be the better match.
    code, packs = re.subn(r"requires\(sizeof\.\.\.\(\w+\) == 1\) ", "", code)
    if packs:
        code = code.replace("...", "")
    for pattern, replacement in PLAIN_WORDS.items():
        code = re.sub(pattern, replacement, code)
    return code


def with_formatted_code(page: str) -> str:
    """Lays out each block of C++ in a page of Markdown."""
    cut = "\n\n// cut\n\n"
    parts = re.split(r"(?<=```cpp\n)(.*?)(?=\n```)", page, flags=re.DOTALL)
    if len(parts) > 1:
        command = ["clang-format-19", f"--style={STYLE}"]
        code = subprocess.check_output(command, input=cut.join(parts[1::2]), encoding="utf-8")
        parts[1::2] = [block.strip() for block in code.split(cut.strip())]
    return "".join(parts)
