"""Adds instances to the nodes of a written glTF file. Blender would need an object for each."""

import json
import struct
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from mathutils import Matrix

_EXTENSION = "EXT_mesh_gpu_instancing"
_FLOAT = 5126


def _read(path: Path) -> tuple[dict[str, Any], bytearray]:
    content = path.read_bytes()
    if path.suffix.lower() == ".glb":
        (length,) = struct.unpack_from("<I", content, 12)
        return json.loads(content[20 : 20 + length]), bytearray(content[28 + length :])
    gltf = json.loads(content)
    return gltf, bytearray(path.with_name(unquote(gltf["buffers"][0]["uri"])).read_bytes())


def _write(path: Path, gltf: dict[str, Any], data: bytearray) -> None:
    gltf["buffers"][0]["byteLength"] = len(data)
    text = json.dumps(gltf, separators=(",", ":")).encode()
    if path.suffix.lower() == ".glb":
        text += b" " * (-len(text) % 4)
        head = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(data), len(text), b"JSON")
        path.write_bytes(head + text + struct.pack("<I4s", len(data), b"BIN") + data)
    else:
        path.with_name(unquote(gltf["buffers"][0]["uri"])).write_bytes(data)
        path.write_bytes(text)


def _poses(matrices: np.ndarray) -> dict[str, np.ndarray]:
    """Matrices as translation, rotation and scale in glTF's axes: Z becomes Y, and Y becomes -Z."""
    parts = zip(*(Matrix(matrix).decompose() for matrix in matrices.tolist()), strict=True)
    places, turns, sizes = (np.array(part) for part in parts)
    return {
        "translation": places[:, [0, 2, 1]] * (1, 1, -1),
        "rotation": turns[:, [1, 3, 2, 0]] * (1, 1, -1, 1),
        "scale": sizes[:, [0, 2, 1]],
    }


def _accessor(gltf: dict[str, Any], data: bytearray, rows: np.ndarray) -> int:
    view = {"buffer": 0, "byteOffset": len(data), "byteLength": rows.size * 4}
    gltf["bufferViews"].append(view)
    data += rows.astype("<f4").tobytes()
    shape = {"componentType": _FLOAT, "count": len(rows), "type": f"VEC{rows.shape[1]}"}
    gltf["accessors"].append({"bufferView": len(gltf["bufferViews"]) - 1} | shape)
    return len(gltf["accessors"]) - 1


def add_instances(path: Path, placements: dict[str, np.ndarray], uses_extension: bool) -> None:
    """Add copies of nodes to a glTF file.

    `placements` has their world matrices by node name. Without the instancing extension, each copy
    is a node of its own.
    """
    gltf, data = _read(path)
    data += bytes(-len(data) % 4)
    for node in [node for node in gltf["nodes"] if node.get("name") in placements]:
        poses = _poses(matrices := placements[node["name"]])
        copies = [{name: x[n].tolist() for name, x in poses.items()} for n in range(len(matrices))]
        if len(copies) == 1:
            node |= copies[0]
        elif uses_extension:
            # An importer that lacks the extension then shows the first plant, in its right place.
            node["translation"] = copies[0]["translation"]
            poses["translation"] -= node["translation"]
            attributes = {name.upper(): _accessor(gltf, data, x) for name, x in poses.items()}
            node["extensions"] = {_EXTENSION: {"attributes": attributes}}
            gltf["extensionsUsed"] = sorted({*gltf.get("extensionsUsed", ()), _EXTENSION})
        else:
            mesh, first = node.pop("mesh"), len(gltf["nodes"])
            node["children"] = list(range(first, first + len(copies)))
            gltf["nodes"] += [copy | {"mesh": mesh} for copy in copies]
    _write(path, gltf, data)
