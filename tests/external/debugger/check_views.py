"""Run inside GDB, on the object file of values.cpp: checks the pretty-printers, and the names in raum.natvis."""

import fnmatch
import re
from pathlib import Path
from xml.etree import ElementTree

import gdb

DEBUG = Path(__file__).resolve().parents[3] / "debug"
QUAT = "{x = 1, y = 2, z = 3, w = 4}"
IDENTITY = "{x = 0, y = 0, z = 0, w = 1}"
EXPECTED = {
    "turn": "90 deg",
    "bytes": "(65, 255)",
    "flags": "(true, false)",
    "point": "(1, -2, 0.5)",
    "colour": "(1, 2, 3, 4)",
    "mat2": "[(1, 2), (3, 4)]",
    "mat3": "[(1, 0, 0), (0, 1, 0), (0, 0, 1)]",
    "mat4": "[(1, 0, 0, 5), (0, 1, 0, 6), (0, 0, 1, 7), (0, 0, 0, 1)]",
    "quat": QUAT,
    "dual_quat": f"{{real = {IDENTITY}, dual = {{x = 0, y = 0, z = 0, w = 0}}}}",
    "affine": "{linear = [(1, 2), (3, 4)], origin = (5, 6)}",
    "pose": f"{{translation = (1, -2, 0.5), rotation = {QUAT}}}",
    "transform": f"{{translation = (0, 0, 0), rotation = {IDENTITY}, scale = (1, 1, 1)}}",
    "sphere": "{center = (1, -2, 0.5), radius = 3}",
    "boxes": "0 boxes",
    "arc": "length 0, in 0 entries",
    "hull": "0 vertices, 0 planes",
    "packs.lanes": "<1, 2, 3, 4>",
    "packs.wide": "(<1, 2, 3, 4>, <5, 6, 7, 8>)",
}


def printer_faults():
    gdb.execute(f"source {DEBUG / 'raum_gdb.py'}")
    for name, expected in EXPECTED.items():
        actual = gdb.execute(f"output {name}", to_string=True)
        if actual != expected:
            yield f"{name} prints as {actual}, not {expected}"


def match_of(variable, pattern):
    """The type of the variable, or its base, if the pattern names that."""
    own = gdb.parse_and_eval(variable).type.strip_typedefs().unqualified()
    kinds = [own, *(field.type for field in own.fields() if field.is_base_class)]
    return next((kind for kind in kinds if fnmatch.fnmatchcase(kind.tag.replace(" ", ""), pattern)), None)


def expressions_of(view):
    for element in view.iter():
        tag = element.tag.rpartition("}")[2]
        if tag == "DisplayString":
            yield from re.findall(r"\{([^{}]+)\}", element.text.replace("{{", ""))
        elif tag in ("Item", "Size", "ValuePointer"):
            yield element.text


def natvis_faults():
    """Each view must match one of the variables, and each of its expressions must have a value there."""
    views = list(ElementTree.parse(DEBUG / "raum.natvis").getroot())
    if not views:
        yield "raum.natvis has no view"
    for view in views:
        pattern = view.get("Name")
        variables = [name for name in EXPECTED if match_of(name, pattern) is not None]
        if not variables:
            yield f"no variable has the type {pattern}"
        for variable in variables:
            kind = match_of(variable, pattern)
            for expression in expressions_of(view):
                text = re.sub(r"\$T(\d)", lambda match: str(kind.template_argument(int(match[1]) - 1)), expression)
                try:
                    members = re.sub(r"(?<![\w.])(?!float\b|this\b)(?=[a-z])", f"{variable}.", text)
                    gdb.parse_and_eval(re.sub(r"\bthis\b", f"&{variable}", members))
                except gdb.error as error:
                    yield f"{pattern}: {expression}: {error}"


# GDB's own exit status does not tell of an exception in a script.
try:
    faults = [*printer_faults(), *natvis_faults()]
except Exception as error:
    faults = [repr(error)]
print("\n".join(faults) or "The debugger's views are right.")
gdb.execute(f"quit {1 if faults else 0}")
