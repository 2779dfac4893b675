"""The shapes that an impostor shows, from the mesh of a scatter's models."""

from typing import Literal, NamedTuple

import numpy as np
from bpy.types import Material, Mesh

from ...art.impostor_layers import Shape, on_leaf_sheet
from ...art.pieces import unit
from ...blender.evaluation import integers_of
from ...blender.materials import UVReading
from ...core import attributes as names
from ...core.attributes import Card
from ...core.color_spaces import rec_709
from ...shaders.plants import TINTED_FACING, TINTED_TONE

_FIELDS = {
    "FLOAT": ("value", 1), "FLOAT2": ("vector", 2), "FLOAT_VECTOR": ("vector", 3),
    "FLOAT_COLOR": ("color", 4), "BYTE_COLOR": ("color", 4),
}  # fmt: skip


class Coat(NamedTuple):
    """What colors and cuts out the faces of one material."""

    # Linear Rec.709 with alpha, top row first.
    sheet: np.ndarray
    # A species' leaves are "cards", and the user's leaves in the scatter's colors are "tinted".
    leaves: Literal["", "cards", "tinted"] = ""
    uvs: UVReading | None = None
    # The color attribute that multiplies the sheet. An empty name stands for the default one.
    attribute: str | None = None


class ModelMesh:
    """Reads a mesh by its triangles, which wind clockwise."""

    def __init__(self, mesh: Mesh) -> None:
        self._mesh, self._corners = mesh, np.empty((len(mesh.loop_triangles), 3), np.int32)
        mesh.loop_triangles.foreach_get("loops", self._corners.ravel())
        self._corners = self._corners[:, ::-1]
        self._faces = integers_of(mesh.loop_triangle_polygons, "value")
        self._vertices = integers_of(mesh.loops, "vertex_index")[self._corners]
        self._slots = integers_of(mesh.polygons, "material_index")[self._faces]

    def shape_numbers(self) -> np.ndarray:
        return integers_of(self._mesh.attributes[names.SHAPE].data, "value")[self._vertices[:, 0]]

    def materials(self, chosen: list[np.ndarray]) -> dict[int, Material | None]:
        """Those of the triangles in some masks, by slot."""
        listed = [*(material and material.original for material in self._mesh.materials), None]
        slots = np.unique(self._slots[np.any(chosen, axis=0)]).tolist()
        return {slot: listed[min(slot, len(listed) - 1)] for slot in slots}

    def _at(self, name: str, width: int = 3) -> np.ndarray:
        """An attribute by triangle, corner and channel, or zeros."""
        layer = self._mesh.attributes.get(name)
        owners = {"POINT": self._vertices, "CORNER": self._corners}.get(layer and layer.domain)
        if layer is None or owners is None or layer.data_type not in _FIELDS:
            return np.zeros((len(self._corners), 3, width), np.float32)
        field, own_width = _FIELDS[layer.data_type]
        values = np.empty((len(layer.data), own_width), np.float32)
        layer.data.foreach_get(field, values.ravel())
        return values[owners][..., :width]

    def _first_of(self, layers: list[str], width: int) -> np.ndarray:
        """In a joined mesh, a part has zeros in the UV maps and the colors of the other parts."""
        found = self._at("", width)
        for name in [name for name in layers if not name.startswith("gs_")]:
            found = np.where(found.any(axis=(1, 2), keepdims=True), found, self._at(name, width))
        return found

    def _uvs(self, reading: UVReading) -> np.ndarray:
        layers = sorted(
            self._mesh.uv_layers, key=lambda x: (x.name != reading.uv_map, not x.active_render)
        )
        return reading.applied(self._first_of([x.name for x in layers], 2)) * (1, -1) + (0, 1)

    def _colors(self, name: str) -> np.ndarray:
        layers = self._mesh.color_attributes
        wanted = [name] if name else [layers.default_color_name, *layers.keys()]
        return rec_709(self._first_of(wanted, 4))

    def shapes(self, chosen: list[np.ndarray], coats: dict[int, Coat]) -> list[Shape | None]:
        """A shape for each mask of triangles. `coats` are by material slot."""
        normals = np.empty((len(self._mesh.loops), 3), np.float32)
        self._mesh.corner_normals.foreach_get("vector", normals.ravel())
        corners, normals, tones = self._at("position"), normals[self._corners], self._at(names.TONE)
        colors, (uv, cards) = np.ones_like(corners), on_leaf_sheet(self._at(names.LEAF))
        for slot, coat in coats.items():
            own = self._slots == slot
            if coat.leaves != "cards":
                cards[own] = Card.BLADE * bool(coat.leaves)
            if coat.uvs:
                uv[own] = self._uvs(coat.uvs)[own]
            if coat.attribute is not None:
                colors[own] = self._colors(coat.attribute)[own]
            if coat.leaves == "tinted":
                normals[own] = unit(unit(corners[own]) + normals[own] * TINTED_FACING)
                tones[own] = (normals[own][..., 2:] * TINTED_TONE).clip(0, 1)
        is_far = self._at(names.IS_FAR, 1)[:, 0, 0] > 0
        whole = corners, normals, uv, colors, tones, self._slots, cards, is_far
        return [Shape(*(x[mask] for x in whole)) if mask.any() else None for mask in chosen]
