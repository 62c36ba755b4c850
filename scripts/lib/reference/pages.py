"""Writes the pages: one for each header, the glossary and the index."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from declarations import Declaration, Library
from headers import Header, offering
from spelling import with_formatted_code

NOTICE = "<!-- scripts/reference writes this page from the headers' comments. -->"
SECTIONS = ["Concepts", "Types", "Aliases", "Constants", "Functions", "Literals", "Operators", "Macros"]
SECTION_OF = {"concept": "Concepts", "type": "Types", "alias": "Aliases", "constant": "Constants", "macro": "Macros"}
# The macros that a program defines, and no header.
SWITCHES = {"RAUM_DETERMINISTIC": "../determinism.md", "RAUM_NO_SIMD": "../builds.md"}
INTRODUCTION = """Every public name, with its signature and its comment. Names are in the namespace `raum`. To look up a
task, see [How do I…](../how-do-i.md), or the table of topics on each header's page.

A signature shows what you can pass and what you get, so call a function and do not take its address. `inline`,
`[[nodiscard]]` and the overloads that only turn a mistake into a short message are left out. A name that starts with
`detail::` is not yours to write: the [glossary](glossary.md) says what it stands for, and a base class is on its
header's page."""
GLOSSARY = """The names of `raum::detail` that signatures show. They may change in any release, so do not write them.
A concept tests its first parameter: `detail::ArrayOf<Vec3f> In` asks for `ArrayOf<In, Vec3f>`."""


def alphabetical(name: str) -> tuple[str, str]:
    return name.split("::")[-1].lower(), name


def one_line(text: str) -> str:
    return " ".join(text.split())


def table(titles: tuple[str, str], rows: Iterable[tuple[str, str]]) -> str:
    cells = [" | ".join(one_line(cell).replace("|", r"\|") for cell in row) for row in [titles, *rows]]
    return "\n".join([f"| {cells[0]} |", "|---|---|", *(f"| {row} |" for row in cells[1:])])


def prose(comment: str) -> str:
    """Outside backticks, Markdown would take `<T>` for a tag and `*` for emphasis."""
    return re.sub(r"(`[^`]*`)|(<(?=\w)|\*)", lambda match: match[1] or "\\" + match[2], comment)


def summary(comment: str) -> str:
    return prose(comment.split("\n\n")[0])


def with_parameters(detail: Declaration) -> str:
    """`Beside<X, T, N>`, for `template <class X, class T, int N> concept Beside`."""
    name = detail.name.removeprefix("detail::")
    head = re.match(r"template <((?:[^<>]|<[^<>]*>)*)>", detail.code)
    if not head:
        return name
    parameters = re.findall(r"(\.\.\.)? ?(\w+)(?: = [^,]*)?(?:, |$)", re.sub(r"<[^<>]*>", "", head[1]))
    return f"{name}<{', '.join(parameter + dots for dots, parameter in parameters)}>"


def synopsis(declaration: Declaration) -> str:
    """The code, and for a type its members with their comments."""
    if declaration.kind != "type":
        return declaration.code + {"enumerator": ",", "macro": ""}.get(declaration.kind, ";")
    blocks = []
    for is_beside, members in groupby(declaration.members, lambda member: member.is_beside):
        if is_beside:
            blocks.append("\n".join(f"{synopsis(member)}  // {member.comment}" for member in members))
            continue
        for comment, alike in groupby(members, lambda member: member.comment):
            blocks.append("\n".join([f"// {one_line(comment)}", *map(synopsis, alike)]))
    is_class = re.search(r"(?<!enum )\bclass \w+(?: :|$)", declaration.code)
    return declaration.code + (" {\npublic:\n" if is_class else " {\n") + "\n\n".join(blocks) + "\n};"


def place_of(declaration: Declaration) -> tuple[str, str]:
    """The section and the heading. Operators, and aliases that share a comment, have no heading of their own."""
    if re.search(r"\boperator\W", declaration.name):
        return "Literals" if '"' in declaration.name else "Operators", ""
    if declaration.kind == "alias" and declaration.group:
        return "Aliases", ""
    return SECTION_OF.get(declaration.kind, "Functions"), declaration.name


class Page:
    def __init__(self, header: Header, declarations: list[Declaration]) -> None:
        self.header = header
        self.declarations = declarations
        self.entries: dict[tuple[str, str], list[Declaration]] = defaultdict(list)
        for each in declarations:
            self.entries[place_of(each)].append(each)
        places = {*self.entries, *((section, "") for section, _ in self.entries)}

        # GitHub's anchors: lower case, without punctuation, and numbered if they repeat.
        self.anchors: dict[tuple[str, str], str] = {}
        seen: Counter[str] = Counter()
        for section, heading in sorted(places, key=lambda place: (SECTIONS.index(place[0]), alphabetical(place[1]))):
            anchor = re.sub(r"\W", "", (heading or section).lower())
            self.anchors[section, heading] = f"#{anchor}-{seen[anchor]}" if seen[anchor] else f"#{anchor}"
            seen[anchor] += 1

    def address(self, declaration: Declaration) -> str:
        return self.header.page + self.anchors[place_of(declaration)]


class Reference:
    def __init__(self, headers: list[Header], library: Library) -> None:
        self.library = library
        owners = {file: offering(file, headers) for file in {each.file for each in library.public}}
        self.pages = [Page(one, [each for each in library.public if owners[each.file] is one]) for one in headers]
        self.addresses: dict[str, dict[str, str]] = defaultdict(dict)  # For each name, by header.
        for page in self.pages:
            for each in page.declarations:
                self.addresses[each.name].setdefault(page.header.path, page.address(each))
        self.types = {each.name: each for each in reversed(library.public) if each.kind == "type"}
        aliases = [each for each in library.public if each.kind == "alias"]
        self.meanings = {each.name: each.code.rpartition(f" {each.name} = ")[2].split("<")[0] for each in aliases}

    def link(self, name: str) -> str:
        return f"[`{name}`]({next(iter(self.addresses[name].values()))})"

    def aliases_of(self, name: str) -> Iterator[str]:
        for alias, meaning in self.meanings.items():
            if meaning == name:
                yield alias
                yield from self.aliases_of(alias)

    def ancestors(self, declaration: Declaration) -> Iterator[str]:
        """Its bases, and theirs. A base that derives from its own last parameter brings in that argument."""
        name = self.meanings.get(declaration.base, declaration.base)
        while name in self.types:
            yield name
            name = self.types[name].base
            if name and name not in self.types:
                name = declaration.code.rpartition(", ")[2].split("<")[0].rstrip("> ")

    def heirs(self, name: str) -> list[str]:
        return sorted({each.name for each in self.library.public if name in self.ancestors(each)})

    def entry(self, page: Page, heading: str, declarations: list[Declaration]) -> Iterator[str]:
        for comment, alike in groupby(declarations, lambda each: each.comment):
            code = [synopsis(each) for each in alike]
            yield prose(comment)
            yield "```cpp\n" + "\n".join(code) + "\n```"
        if not heading:
            return
        bases = dict.fromkeys(base for each in declarations for base in self.ancestors(each))
        others = {path: address for path, address in self.addresses[heading].items() if path != page.header.path}
        notes = {
            "It inherits the members of": map(self.link, bases),
            "It is a base of": map(self.link, self.heirs(heading)),
            "Aliases:": (f"`{alias}`" for alias in self.aliases_of(heading)),
            "More overloads:": (f"[{path}]({address})" for path, address in others.items()),
        }
        for words, items in notes.items():
            if listed := ", ".join(items):
                yield f"{words} {listed}."

    def header_page(self, page: Page) -> Iterator[str]:
        header = page.header
        yield f"# `<raum/{header.path}>`"
        yield "[Index](README.md) | [Glossary](glossary.md)"
        yield prose(header.comment)
        parts = [each.header for each in self.pages if each is not page and each.header.path in header.includes]
        if parts:
            yield f"It includes {', '.join(f'[`<raum/{part.path}>`]({part.page})' for part in parts)}."
        forward = [each.name for each in self.library.forward if each.file == header.path]
        if forward:
            yield f"It declares, and does not define, {', '.join(map(self.link, forward))}."

        topics: dict[str, dict[str, None]] = defaultdict(dict)
        for each in page.declarations:
            section, heading = place_of(each)
            label = f"`{heading}`" if heading else section.lower()
            topics[each.file][f"[{label}]({page.anchors[section, heading]})"] = None
        if len(topics) > 1:
            comments = header.reach | {header.path: header.comment.split("\n\n")[0]}
            yield table(("topic", "names"), ((prose(comments[file]), ", ".join(topics[file])) for file in topics))

        for section, heading in page.anchors:
            yield f"### `{heading}`" if heading else f"## {section}"
            yield from self.entry(page, heading, page.entries.get((section, heading), []))

    def glossary(self) -> Iterator[str]:
        details = self.library.details
        names: set[str] = set()
        for outer in self.library.public:
            # Inside `detail`, its templates are written without it.
            pattern = r"\b(\w+)(?:<| [A-Z]\w*[,>])" if outer.name.startswith("detail::") else r"\bdetail::(\w+)"
            names |= {f"detail::{name}" for each in outer.with_members() for name in re.findall(pattern, each.code)}
        yield "# Glossary"
        yield "[Index](README.md)"
        yield GLOSSARY
        rows = []
        for each in (details[name] for name in sorted(names & details.keys(), key=alphabetical)):
            definition = each.code.partition(f"{each.name.removeprefix('detail::')} = ")[2] or each.code
            rows.append((f"`{with_parameters(each)}`", summary(each.comment) or f"`{definition}`"))
        yield table(("name", "meaning"), rows)

    def index(self) -> Iterator[str]:
        links: dict[str, dict[str, str]] = defaultdict(dict)  # For each name, by label.
        for name, address in SWITCHES.items():
            links[name]["a macro that you define"] = address
        for page in self.pages:
            for outer in page.declarations:
                links[outer.name].setdefault(page.header.path, page.address(outer))
                is_hidden = outer.name.startswith("detail::")
                place = f"the base of {', '.join(self.heirs(outer.name))}" if is_hidden else outer.name
                for member in list(outer.with_members())[1:]:
                    if member.name.lstrip("~") != outer.name.split("::")[-1]:
                        links[member.name][f"in {place}"] = page.address(outer)
        yield "# Reference"
        yield INTRODUCTION
        headers = (page.header for page in self.pages)
        rows = ((f"[`<raum/{each.path}>`]({each.page})", summary(each.comment)) for each in headers)
        yield table(("header", "has"), rows)
        names = sorted((name for name in links if not name.startswith("detail::")), key=alphabetical)
        letters = {letter: list(run) for letter, run in groupby(names, lambda name: alphabetical(name)[0][0])}
        yield " ".join(f"[{letter.upper()}](#{letter})" for letter in letters)
        for letter, run in letters.items():
            yield f"## {letter.upper()}"
            yield "\n".join(f"- `{name}`: " + ", ".join(f"[{a}]({b})" for a, b in links[name].items()) for name in run)


def write_pages(headers: list[Header], library: Library) -> dict[str, str]:
    reference = Reference(headers, library)
    pages = {page.header.page: reference.header_page(page) for page in reference.pages}
    pages |= {"README.md": reference.index(), "glossary.md": reference.glossary()}
    texts = {name: "\n\n".join([NOTICE, *filter(None, parts)]) + "\n" for name, parts in pages.items()}
    return {name: with_formatted_code(text) for name, text in texts.items()}
