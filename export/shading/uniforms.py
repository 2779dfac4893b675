"""The values of uniforms, each with the name of its type, and their tracks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import bpy
import numpy as np

from ...core.color_spaces import rec_709
from ...formats.colors import linear_to_srgb
from ..timeline import Timeline


class Built(NamedTuple):
    """A value that is written as a constructor, such as Vector3(1, 2, 3)."""

    type: str
    arguments: tuple[float | str, ...]


def vector(values: Sequence[float] | np.ndarray) -> Built:
    return Built(f"Vector{len(values)}", tuple(float(value) for value in values))


def color(linear: Sequence[float] | np.ndarray) -> Built:
    return Built("Color", (*linear_to_srgb(np.array(linear[:3], float)).tolist(), 1.0))


def track(samples: np.ndarray | Sequence[Any]) -> Built:
    """A packed array of samples. Whole numbers, switches and text change in steps."""
    if isinstance(first := samples[0], Built):
        return Built(f"Packed{first.type}Array", tuple(x for y in samples for x in y.arguments))
    if isinstance(first, str):
        return Built("PackedStringArray", tuple(samples))
    samples = np.asarray(samples) * 1
    kind = "Vector3" if samples.ndim > 1 else "Int32" if samples.dtype.kind == "i" else "Float32"
    return Built(f"Packed{kind}Array", tuple(samples.ravel().tolist()))


def tracks_of(frames: list[dict[str, Any]]) -> dict[str, Built]:
    """A track for each property or uniform that is not the same at all frames."""
    columns = {name: [frame[name] for frame in frames] for name in (frames[0] if frames else ())}
    return {name: track(values) for name, values in columns.items() if len(set(values)) > 1}


def socket_track(socket: bpy.types.NodeSocket, timeline: Timeline) -> Built | None:
    """The track of a number, vector or color socket, or None if its value does not change."""
    if (samples := timeline.socket_samples(socket)) is None:
        return None
    timeline.note_socket(socket)
    return track(list(map(color, rec_709(samples))) if socket.type == "RGBA" else samples)
