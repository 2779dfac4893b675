"""Godot's binary resource format. Unlike a PNG or a glTF file, it loads without an import."""

import struct
import zlib
from typing import Any

import numpy as np

from .values import Built, Resource

_MAGIC = b"RSRC"
_ENGINE_AND_FORMAT = (4, 4, 6)
_NAMED_IDS, _NO_UID, _RESERVED_BYTES = 1, -1, 44
_INTERNAL = 2
_COMPRESSED, _DEFLATE, _BLOCK = b"RSCC", 1, 1 << 18
_TAGS = {
    "bool": 2, "float": 4, "String": 5, "AABB": 15, "Object": 24, "Dictionary": 26, "Array": 30,
    "PackedByteArray": 31, "PackedFloat32Array": 33, "PackedVector3Array": 35, "int": 40,
}  # fmt: skip


def _words(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}I", *numbers)


def _string(text: str) -> bytes:
    encoded = text.encode() + b"\0"
    return _words(len(encoded)) + encoded


class _Writer:
    def __init__(self) -> None:
        self.names: dict[str, int] = {}
        self.bodies: list[tuple[str, bytes]] = []

    def add(self, resource: Resource) -> int:
        """Add a resource after the resources that it holds, and return its index."""
        parts = [_string(resource.type), _words(len(resource.properties))]
        for name, value in resource.properties.items():
            parts += [_words(self.names.setdefault(name, len(self.names))), self._value(value)]
        self.bodies.append((f"local://{resource.type}_{len(self.bodies)}", b"".join(parts)))
        return len(self.bodies) - 1

    def _value(self, value: Any) -> bytes:
        kind, payload = self._encoded(value)
        return _words(_TAGS[kind]) + payload

    def _encoded(self, value: Any) -> tuple[str, bytes]:
        match value:
            case bool():
                return "bool", _words(value)
            case int():
                return "int", struct.pack("<q", value)
            case float():
                return "float", struct.pack("<f", value)
            case str():
                return "String", _string(value)
            case Built():
                return value.type, np.array(value.arguments, "<f4").tobytes()
            case Resource():
                return "Object", _words(_INTERNAL, self.add(value))
            case dict():
                pairs = (self._value(key) + self._value(item) for key, item in value.items())
                return "Dictionary", _words(len(value)) + b"".join(pairs)
            case list():
                return "Array", _words(len(value)) + b"".join(map(self._value, value))
            case bytes():
                return "PackedByteArray", _words(len(value)) + value + bytes(-len(value) % 4)
        kind = "PackedFloat32Array" if value.ndim == 1 else "PackedVector3Array"
        return kind, _words(len(value)) + value.astype("<f4", copy=False).tobytes()


def resource_bytes(resource: Resource, is_compressed: bool = False) -> bytes:
    writer = _Writer()
    writer.add(resource)
    head = b"".join(
        [
            b"" if is_compressed else _MAGIC,
            _words(0, 0, *_ENGINE_AND_FORMAT),
            _string(resource.type),
            struct.pack("<QIq", 0, _NAMED_IDS, _NO_UID),
            bytes(_RESERVED_BYTES),
            _words(len(writer.names)),
            *map(_string, writer.names),
            _words(0),  # other files that this one needs
            _words(len(writer.bodies)),
        ]
    )
    offset = len(head) + sum(len(_string(path)) + 8 for path, _ in writer.bodies)
    for path, body in writer.bodies:
        head += _string(path) + struct.pack("<Q", offset)
        offset += len(body)
    content = b"".join([head, *(body for _, body in writer.bodies), _MAGIC])
    return _compressed(content) if is_compressed else content


def _compressed(content: bytes) -> bytes:
    starts = range(0, len(content) + 1, _BLOCK)
    blocks = [zlib.compress(content[start : start + _BLOCK], 4) for start in starts]
    sizes = _words(_DEFLATE, _BLOCK, len(content), *map(len, blocks))
    return b"".join([_COMPRESSED, sizes, *blocks, _COMPRESSED])
