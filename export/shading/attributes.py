"""A mesh's attributes as a shader's inputs. The ones that it reads go into custom channels."""

import numpy as np

from ..level.triangles import Channels, Triangles
from ..translation.closures import Color
from ..translation.values import Rate, Source, Value, given, needed
from .inputs import Inputs

_CHANNELS = [f"CUSTOM{number}.{part}" for number in range(4) for part in "xyzw"]


class MeshInputs(Inputs):
    is_plain = True

    def __init__(self, is_scene_shaded: bool, triangles: Triangles, chosen: np.ndarray) -> None:
        super().__init__(is_scene_shaded)
        self._triangles, self._corners = triangles, triangles.corners[chosen]
        self._attributes: dict[str, Value] = {}
        own = [name for name in triangles.names() if name.startswith("gs_")]
        self._flat = {name for name in own if triangles.is_flat(name, self._corners[:2000])}
        self._flat = {name for name in self._flat if triangles.is_flat(name, self._corners)}
        self.key = (type(self), triangles.uv_map, *own, None, *sorted(self._flat))

    def attribute(self, name: str) -> Value | Color | None:
        name = name or self._triangles.uv_map
        if name not in self._attributes:
            if (values := self._triangles.at(name, self._corners[0])) is None:
                return None
            kind = "float" if values.shape[1] == 1 else "vec3"
            rate = Rate.FLAT if name in self._flat else Rate.PIXEL
            label = name.removeprefix("gs_") if name.startswith("gs_") else "uv"
            self._attributes[name] = given(label, kind, Source(), rate)
        return self._attributes[name]

    def lay_out(self, results: list[Value]) -> Channels:
        read, custom = set(needed(results)), []
        for name, value in self._attributes.items():
            width = (1 if value.type == "float" else 3) * (value in read)
            parts = [*_CHANNELS[len(custom) :], "0.0", "0.0", "0.0"][:width]
            value.data.vertex = parts[0] if width == 1 else f"vec3({', '.join(parts)})"
            custom += [(name, part) for part in range(width)]
        return Channels(custom=tuple(custom[: len(_CHANNELS)]))
