"""GDB pretty-printers for raum. Load them with `source debug/raum_gdb.py`; `print -raw-values -- v` goes around them.

They read memory only, so they work in optimised programs and core files.
"""

import gdb
import gdb.printing


def fields_of(value):
    """The name and value of each data member, without the empty bases that hold raum's functions."""
    fields = value.type.strip_typedefs().fields()
    return [(field.name, value[field]) for field in fields if not field.is_base_class and hasattr(field, "bitpos")]


def number(value):
    """A byte is a number here, and no character."""
    kind = value.type.strip_typedefs()
    return str(int(value)) if kind.sizeof == 1 and kind.code == gdb.TYPE_CODE_INT else str(value)


def listed(opening, items, closing):
    return opening + ", ".join(items) + closing


def vector(value):
    return listed("(", (number(component) for _, component in fields_of(value)), ")")


def angle(value):
    return f"{value['degrees_']} deg"


def matrix(value):
    """By rows, as it is written on paper."""
    size = value["columns"].type.strip_typedefs().range()[1] + 1
    rows = ((str(value["columns"][c][name]) for c in range(size)) for name in "xyzw"[:size])
    return listed("[", (listed("(", row, ")") for row in rows), "]")


def pack(value):
    lane = gdb.lookup_type("float")
    count = value.type.sizeof // lane.sizeof
    lanes = value.cast(lane.array(count - 1))
    return listed("<", (str(lanes[i]) for i in range(count)), ">")


def arc_length(value):
    marks = value["marks_"]
    count = int(marks["size_"])
    return f"length {marks['items_'][count - 1]['distance'] if count else 0}, in {count} entries"


class Text:
    def __init__(self, show, value):
        self._show, self._value = show, value

    def to_string(self):
        return self._show(self._value)


class Fields:
    def __init__(self, value):
        self._value = value

    def children(self):
        return iter(fields_of(self._value))


class BoxTree:
    """Each box, by its id."""

    IDLE, VACANT = 1 << 30, 1 << 31

    def __init__(self, value):
        tree = value["tree_"]
        self._axes = int(value.type.strip_typedefs().template_argument(0))
        self._size, self._slots = int(tree["state"]["size"]), tree["slot_of"]
        self._nodes, self._idle = tree["nodes"]["items_"], tree["idle"]["items_"]

    def to_string(self):
        return f"{self._size} boxes"

    def _side(self, slot, high, axis):
        if slot >= self.IDLE:
            return self._idle[slot - self.IDLE]["box"]["max" if high else "min"]["xyz"[axis]]
        return self._nodes[slot // 8]["boxes"]["sides"][3 * high + axis][slot % 8]

    def children(self):
        for box_id in range(int(self._slots["size_"])):
            slot = int(self._slots["items_"][box_id]["bits"])
            if slot < self.VACANT:
                low, high = (listed("(", (str(self._side(slot, h, a)) for a in range(self._axes)), ")") for h in (0, 1))
                yield f"[{box_id}]", f"{low} to {high}"


class Hull:
    """Its vertices and planes."""

    def __init__(self, value):
        self._lists = {"vertices": value["data_"]["corners"], "planes": value["data_"]["planes"]}

    def to_string(self):
        return ", ".join(f"{int(items['size_'])} {name}" for name, items in self._lists.items())

    def children(self):
        for name, items in self._lists.items():
            for i in range(int(items["size_"])):
                yield f"{name}[{i}]", items["items_"][i]


def printers():
    collection = gdb.printing.RegexpCollectionPrettyPrinter("raum")
    for name, show in {"Vec": vector, "Angle": angle, "Mat": matrix, "Pack": pack, "ArcLength": arc_length}.items():
        collection.add_printer(name, rf"^raum::(\w+::)?{name}<.*>$", lambda value, show=show: Text(show, value))
    for name in ("Quat", "DualQuat", "Affine", "Pose", "Transform"):
        collection.add_printer(name, f"^raum::{name}<.*>$", Fields)
    collection.add_printer("AabbTree", "^raum::BasicAabbTree<.*>$", BoxTree)
    collection.add_printer("ConvexHull", "^raum::ConvexHull$", Hull)
    return collection


gdb.printing.register_pretty_printer(gdb.current_objfile(), printers(), replace=True)
