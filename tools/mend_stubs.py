"""Correct the installed Blender stubs where they disagree with Blender.

Without this, real types need a cast on most lines: by the stubs an object cannot be hashed, its
copy is no object, and a custom property is None.
"""

import ast
import re
import sys
from pathlib import Path

_HEADER = "from collections.abc import Iterator, Sequence\nfrom typing import Any, Self, overload\n"
# A struct whose class follows from a string, such as a modifier, has that class's properties.
_BY_TYPE = """
def __getattr__(self, name: str) -> Any: ...
def __setattr__(self, name: str, value: Any) -> None: ...
"""
_SLICED = """
@overload
def __getitem__(self, key: {key}) -> {item}: ...
@overload
def __getitem__(self, key: slice) -> {items}: ...
"""
_PRODUCT = """
@overload
def __matmul__(self, value: Vector) -> {of_vector}: ...
@overload
def __matmul__(self, value: Matrix) -> {of_matrix}: ...
"""
# By module and class: the members that replace those of the same name.
_MEMBERS = {
    "bpy/types": {
        "bpy_struct": """
def __hash__(self) -> int: ...
def __getitem__(self, key: str, /) -> Any: ...
def __delitem__(self, key: str, /) -> None: ...
def get(self, key: str, default: Any = None, /) -> Any: ...
def pop(self, key: str, default: Any = None, /) -> Any: ...
def keys(self) -> list[str]: ...
def items(self) -> list[tuple[str, Any]]: ...
def values(self) -> list[Any]: ...
def id_properties_ui(self, key: str, /) -> Any: ...
def path_resolve(self, path: str, coerce: bool = True, /) -> Any: ...
def driver_add(self, path: str, index: int = -1, /) -> FCurve: ...
id_data: Any
bl_rna: Any
""",
        "Operator": """
@classmethod
def poll_message_set(cls, message: str, /) -> None: ...
""",
        "bpy_prop_collection": _SLICED.format(key="int | str", item="_T", items="list[_T]")
        + """
def get(self, key: str, default: Any = None) -> _T | Any: ...
def items(self) -> list[tuple[str, _T]]: ...
def values(self) -> list[_T]: ...
id_data: Any
""",
        "bpy_prop_array": _SLICED.format(key="int", item="_T", items="tuple[_T, ...]")
        + """
def foreach_get(self, seq: Any, /) -> None: ...
def foreach_set(self, seq: Any, /) -> None: ...
""",
        "AnimDataDrivers": "def find(self, data_path: str, index: int = 0) -> FCurve | None: ...",
        "Keyframe": "\n".join(
            f"{x}: mathutils.Vector" for x in ("co", "handle_left", "handle_right")
        ),
        # The type of its ID follows from `id_type`.
        "DriverTarget": "id: Any",
        # These enums are filled in as Blender runs.
        "RenderSettings": "engine: str",
        "ColorManagedInputColorspaceSettings": "name: str",
        "Area": "def header_text_set(self, text: str | None) -> None: ...",
        "Image": 'def pack(self, data: bytes = b"", data_len: int = 0) -> None: ...',
        "PackedFile": "data: bytes",
        "ID": """
def copy(self) -> Self: ...
def evaluated_get(self, depsgraph: Depsgraph) -> Self: ...
original: Self
animation_data: AnimData | Any
def animation_data_create(self) -> AnimData: ...
""",
        "Object": """
data: Any
bound_box: Any
children: tuple[Object, ...]
children_recursive: list[Object]
users_collection: tuple[Collection, ...]
users_scene: tuple[Scene, ...]
def evaluated_geometry(self) -> Any: ...
""",
        "Collection": "children_recursive: list[Collection]",
        "PoseBone": "children: list[PoseBone]\nchildren_recursive: list[PoseBone]",
        "NodesModifier": "properties: Any",
        # The Cycles add-on defines `cycles` and `cycles_visibility`.
        "Scene": "cycles: Any",
        "Material": "cycles: Any\nnode_tree: ShaderNodeTree | None",
        "World": "cycles: Any\ncycles_visibility: Any\nnode_tree: ShaderNodeTree | None",
    }
    | dict.fromkeys(
        ("Attribute", "Constraint", "Modifier", "Node", "NodeSocket", "NodeTreeInterfaceItem"),
        _BY_TYPE,
    )
    | dict.fromkeys(("ActionStrip", "Light", "OperatorProperties", "Space", "Strip"), _BY_TYPE)
    # Add-ons register properties of their own here.
    | {"WindowManager": _BY_TYPE},
    "bmesh/types": {
        f"{kind}Seq": _SLICED.format(key="int", item=kind, items=f"list[{kind}]")
        + f"def __iter__(self) -> Iterator[{kind}]: ..."
        for kind in ("BMVert", "BMEdge", "BMFace")
    },
    "mathutils": {
        "Vector": _SLICED.format(key="int", item="float", items="tuple[float, ...]")
        + _PRODUCT.format(of_vector="float", of_matrix="Vector")
        + "def __init__(self, seq: Any = ..., /) -> None: ...",
        "Matrix": _PRODUCT.format(of_vector="Vector", of_matrix="Matrix")
        + """
def __init__(self, rows: Any = ..., /) -> None: ...
def inverted(self, fallback: Matrix = ..., /) -> Matrix: ...
col: Sequence[Vector]
""",
    },
}
# These classes are sequences, which is how mathutils and NumPy take them.
_SEQUENCES = {"bpy_prop_array": "_T", "Vector": "float", "Matrix": "Vector"}
# Patterns in the stubs' text, and what replaces them.
_REWRITES = {
    # Every pointer is marked as optional, even a scene's render settings. As in typeshed, a union
    # with Any allows both a test for None and a use without one.
    r"(?m)^(    \w+: .*|    def .* -> .*) \| None(:?)$": r"\1 | Any\2",
    # Any sequence can be assigned to an array property, or passed for an array parameter.
    r"(?m)^    \w+: bpy_prop_array\[[\w.]+\]$": r"\g<0> | Any",
    r"(, \w+: )bpy_prop_array\[": r"\1Sequence[",
    # AnyType is Blender's name for a struct of any kind, and nothing derives from it.
    r"(?<!class )\bAnyType\b": "Any",
}


def _name(member: ast.stmt) -> str | None:
    return getattr(member, "name", None) or getattr(getattr(member, "target", None), "id", None)


def mend(path: Path, members: dict[str, str]) -> None:
    module = ast.parse(path.read_text(encoding="utf-8"))
    for kind in [x for x in module.body if isinstance(x, ast.ClassDef) and x.name in members]:
        new = ast.parse(members[kind.name]).body
        replaced = set(map(_name, new))
        kind.body = [x for x in kind.body if _name(x) not in replaced] + new
        if item := _SEQUENCES.get(kind.name):
            kind.bases.insert(0, ast.parse(f"Sequence[{item}]", mode="eval").body)
    text = ast.unparse(module)
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text)
    path.write_text(_HEADER + text + "\n", encoding="utf-8")


if __name__ == "__main__":
    for package, own in _MEMBERS.items():
        mend(Path(sys.argv[1], package, "__init__.pyi"), own)
