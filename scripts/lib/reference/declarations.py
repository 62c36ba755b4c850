"""Reads the declarations with libclang."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from clang.cindex import AccessSpecifier, Cursor, CursorKind, Diagnostic, Index

from headers import Header, without_slashes
from source import FLAGS, Source
from spelling import plain

KINDS = {
    "type": "STRUCT_DECL CLASS_DECL UNION_DECL ENUM_DECL CLASS_TEMPLATE CLASS_TEMPLATE_PARTIAL_SPECIALIZATION",
    "alias": "TYPE_ALIAS_DECL TYPE_ALIAS_TEMPLATE_DECL TYPEDEF_DECL",
    "concept": "CONCEPT_DECL",
    "constant": "VAR_DECL FIELD_DECL UNEXPOSED_DECL",  # libclang does not expose variable templates.
    "enumerator": "ENUM_CONSTANT_DECL",
    "function": "FUNCTION_DECL FUNCTION_TEMPLATE CXX_METHOD CONSTRUCTOR DESTRUCTOR CONVERSION_FUNCTION",
    "using": "USING_DECLARATION",
}
KIND_OF = {cursor: kind for kind, cursors in KINDS.items() for cursor in cursors.split()}
HIDDEN = (AccessSpecifier.PRIVATE, AccessSpecifier.PROTECTED)
# The namespace of the bases whose members are public.
MEMBERS = "detail::members::"
# A member and its comment share a line if they have fewer characters than this.
LONGEST_BESIDE = 90
PUBLIC_MACRO = re.compile(r"^((?:///.*\n)+)#define (RAUM_VERSION_\w+ \d+|RAUM_ASSERT\(.*?\))", re.MULTILINE)


@dataclass
class Declaration:
    kind: str
    name: str  # Qualified from `raum`, or from its class.
    code: str
    comment: str
    file: str
    line: int
    group: str = ""
    is_beside: bool = False  # Whether the comment follows the code.
    base: str = ""
    members: list["Declaration"] = field(default_factory=list)

    def with_members(self) -> Iterator["Declaration"]:
        yield self
        for member in self.members:
            yield from member.with_members()


@dataclass
class Library:
    public: list[Declaration] = field(default_factory=list)
    forward: list[Declaration] = field(default_factory=list)
    details: dict[str, Declaration] = field(default_factory=dict)


def head_of(source: Source, cursor: Cursor, kind: str) -> str:
    """The declaration without its body."""
    start, end = cursor.extent.start.offset, cursor.extent.end.offset
    if kind == "type" and cursor.is_definition():
        # A base that is plumbing says nothing to a user.
        name = cursor.location.offset
        rest = re.sub(r" : (?:private |(?:public )?(?:raum::)?detail::(?!members))[^{]*", "", source.between(name, end))
        return source.between(start, name) + rest.partition("{")[0]
    if kind == "function":
        for child in cursor.get_children():
            body = child.extent.start.offset
            if child.kind == CursorKind.COMPOUND_STMT and source.text.startswith(b"{", body):
                return re.split(r"\s:\s+[\w:]+[({]", source.between(start, body))[0]  # Without the initialisers.
        # The extent may stop short of `= default`.
        return source.between(start, source.text.index(b";", end))
    return source.between(start, end)


def read(source: Source, cursor: Cursor, scope: str) -> Declaration | None:
    """Nothing for what is no declaration, is private, or only refuses misuse."""
    if cursor.kind == CursorKind.FRIEND_DECL:
        friends = [child for child in cursor.get_children() if KIND_OF.get(child.kind.name) == "function"]
        return read(source, friends[0], scope) if friends and not scope.startswith("detail") else None
    kind = KIND_OF.get(cursor.kind.name)
    if kind is None or not cursor.spelling or cursor.spelling.startswith("<") or cursor.access_specifier in HIDDEN:
        return None
    code = plain(head_of(source, cursor, kind))
    if code.endswith("= delete") or source.is_left_out(cursor.location.offset):
        return None
    if kind == "type" and not cursor.is_definition():
        kind = "forward"

    start = cursor.extent.start.offset
    title, text = source.group(start)
    beside = source.comment_beside(cursor.location.offset) if kind != "type" else ""
    comment = beside or source.comment_above(start) or (title and f"{title}. {text}".strip())
    if kind == "using" and not comment:
        comment = f"The same as `{code.removeprefix('using ')}`."
    name = re.sub(r"^((?:~|operator )?\w+)<.*>$", r"\1", cursor.spelling)
    is_beside = bool(beside) and len(code + beside) < LONGEST_BESIDE
    result = Declaration(kind, scope + name, code, comment, *source.place(start), title, is_beside)
    if kind == "type" and (scope == MEMBERS or not scope.startswith("detail::")):
        result.base = code.partition(" : ")[2].removeprefix("public ").split("<")[0]
        result.members = [member for child in cursor.get_children() if (member := read(source, child, ""))]
    return result


def walk(source: Source, parent: Cursor, scope: str) -> Iterator[Declaration]:
    for cursor in parent.get_children():
        if not source.place(cursor.location.offset)[0]:
            continue
        if cursor.kind == CursorKind.NAMESPACE:
            is_unwritten = cursor.spelling in ("raum", "literals") or cursor.spelling.startswith("for_")
            yield from walk(source, cursor, scope if is_unwritten else f"{scope}{cursor.spelling}::")
        elif cursor.semantic_parent.kind in (CursorKind.NAMESPACE, CursorKind.TRANSLATION_UNIT):
            # Outside every namespace stand the specialisations of other libraries' templates.
            is_foreign = parent.kind == CursorKind.TRANSLATION_UNIT and cursor.semantic_parent != parent
            if declaration := read(source, cursor, f"{cursor.semantic_parent.spelling}::" if is_foreign else scope):
                yield declaration


def macros(include: Path, headers: list[Header]) -> Iterator[Declaration]:
    for file in sorted({file for header in headers for file in header.reach}):
        text = (include / "raum" / file).read_text("utf-8")
        for match in PUBLIC_MACRO.finditer(text):
            name, line = re.split(r"\W", match[2])[0], text.count("\n", 0, match.end()) + 1
            yield Declaration("macro", name, f"#define {match[2]}", without_slashes(match[1]), file, line)


def add_default_arguments(library: Library) -> None:
    """Those of a class template stand only in its first declaration."""
    heads = {re.sub(r" = [^,>]*", "", each.code): each.code for each in library.forward}
    for each in library.public:
        head, colon, bases = each.code.partition(" : ")
        each.code = heads.get(head, head) + colon + bases


def hide_private_values(library: Library) -> None:
    """A value that is only the name of another takes that one's. Any other that uses `detail` is not shown."""
    for each in (each for outer in library.public for each in outer.with_members()):
        head, equals, value = each.code.partition(f" {each.name} = ")
        if each.kind in ("concept", "constant") and "detail::" in value:
            named = library.details.get(value)
            each.code = head + equals + (named.code.partition(" = ")[2] if named else "unspecified")


def read_library(include: Path, headers: list[Header]) -> Library:
    source = Source(include, headers)
    unit = Index.create().parse("all.cpp", [*FLAGS, "-undef"], [("all.cpp", source.text.decode())])
    for error in unit.diagnostics:
        if error.severity >= Diagnostic.Error:
            sys.exit("include/raum/{}:{}: {}".format(*source.place(error.location.offset), error.spelling))

    library = Library()
    for each in walk(source, unit.cursor, ""):
        if each.name.startswith(MEMBERS):
            each.name = each.name.replace(MEMBERS, "detail::")
            library.public.append(each)
        elif each.name.startswith("detail::"):
            known = library.details.get(each.name)
            if known is None or (known.kind == "forward" and not known.comment):
                library.details[each.name] = each
        elif each.kind == "forward":
            library.forward.append(each)
        elif each not in library.public[-1:]:  # libclang meets a variable template twice.
            library.public.append(each)
    add_default_arguments(library)
    hide_private_values(library)
    library.public += macros(include, headers)
    return library
