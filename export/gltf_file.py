"""A written glTF file, opened to add what Blender's exporter is not given."""

import json
import struct
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from mathutils import Matrix

_FLOAT = 5126


def poses_of(matrices: np.ndarray) -> dict[str, np.ndarray]:
    """Matrices as translation, rotation and scale in glTF's axes: Z becomes Y, and Y becomes -Z."""
    parts = zip(*(Matrix(matrix).decompose() for matrix in matrices.tolist()), strict=True)
    places, turns, sizes = (np.array(part) for part in parts)
    return {
        "translation": places[:, [0, 2, 1]] * (1, 1, -1),
        "rotation": turns[:, [1, 3, 2, 0]] * (1, 1, -1, 1),
        "scale": sizes[:, [0, 2, 1]],
    }


class GltfFile:
    def __init__(self, path: Path) -> None:
        self._path, self._is_binary = path, path.suffix.lower() == ".glb"
        content = path.read_bytes()
        if self._is_binary:
            (length,) = struct.unpack_from("<I", content, 12)
            self.json: dict[str, Any] = json.loads(content[20 : 20 + length])
            data = content[28 + length :]
        else:
            self.json = json.loads(content)
            data = self._buffer_path().read_bytes()
        self._data = bytearray(data + bytes(-len(data) % 4))

    def _buffer_path(self) -> Path:
        return self._path.with_name(unquote(self.json["buffers"][0]["uri"]))

    def use(self, extension: str) -> None:
        self.json["extensionsUsed"] = sorted({*self.json.get("extensionsUsed", ()), extension})

    def add_accessor(self, rows: np.ndarray) -> int:
        """Store numbers or vectors, and return their accessor's index."""
        rows = rows.astype("<f4").reshape(len(rows), -1)
        views, accessors = self.json["bufferViews"], self.json["accessors"]
        views.append({"buffer": 0, "byteOffset": len(self._data), "byteLength": rows.nbytes})
        self._data += rows.tobytes()
        accessors.append(
            {
                "bufferView": len(views) - 1,
                "componentType": _FLOAT,
                "count": len(rows),
                "type": "SCALAR" if rows.shape[1] == 1 else f"VEC{rows.shape[1]}",
                "min": rows.min(axis=0).tolist(),
                "max": rows.max(axis=0).tolist(),
            }
        )
        return len(accessors) - 1

    def save(self) -> None:
        data = self._data
        self.json["buffers"][0]["byteLength"] = len(data)
        text = json.dumps(self.json, separators=(",", ":")).encode()
        if self._is_binary:
            text += b" " * (-len(text) % 4)
            length = 28 + len(text) + len(data)
            head = struct.pack("<4sIII4s", b"glTF", 2, length, len(text), b"JSON")
            self._path.write_bytes(head + text + struct.pack("<I4s", len(data), b"BIN") + data)
        else:
            self._buffer_path().write_bytes(data)
            self._path.write_bytes(text)
