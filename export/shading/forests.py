"""A scatter as few draw calls: its materials, and the parts that draw each of its tiers."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from bpy.types import Material, Mesh

from ...blender.images import pixels_of
from ...core import attributes as names
from ...core.attributes import Card
from ...core.stamps import role_of
from ...features.records import ScatterRecord
from ...settings.scatter import OWN, SCATTER
from ...shaders.leaves import leaf_image
from ..level.bands import Bands, Needs, Tier, bands_of
from ..level.impostors import impostor_of
from ..level.merged_shapes import ShapeTable
from ..level.packed_plants import RUN
from ..level.scatters import Scatter, read_scatter
from ..level.triangles import Channels, Triangles, Vertices
from .materials import Twin, Twins
from .plants import PLANT_UNIFORMS, ImpostorInputs, MergedInputs, PlantInputs, plant_values
from .uniforms import tracks_of

ANY_SHAPE = -1
# A plant under this size, in meters, has smaller impostors, and no other shadow than theirs.
_UNDERGROWTH = 3.0
# A stand-in's wood and stone lie this far inside the plant's own, which they must not shade: as a
# share of a limb's radius, and of the height of a body that has no limbs.
_LIMB_INSET, _BODY_INSET = 0.15, 0.03


class Paint(NamedTuple):
    """One of a scatter's materials. The twin has the values of all uniforms but the tables'."""

    twin: Twin
    # The pixels of each sampler that the shader reads as a table.
    tables: dict[str, np.ndarray]


class Part(NamedTuple):
    """One draw call, with an instance for each plant of a shape, or of any shape.

    That of an impostor has an instance for each run of plants.
    """

    paint: int
    mesh: Vertices
    shape: int = ANY_SHAPE


class Forest(NamedTuple):
    record: ScatterRecord
    scatter: Scatter
    paints: list[Paint]
    # The parts of each Tier. Without levels of detail, only the first has any.
    tiers: list[list[Part]]
    needs: Needs
    # The detail distance at each frame, if any setting has keyframes.
    detail_distances: list[float]


def _opaque_leaf_place() -> tuple[float, float]:
    """A place on the leaf sheet where nothing is cut out."""
    alphas = pixels_of(leaf_image())[..., 3]
    around = sum(np.roll(alphas, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1))
    row, column = divmod(int(np.argmax(around)), alphas.shape[1])
    return (column + 0.5) / alphas.shape[1], 1 - (row + 0.5) / len(alphas)


def _stand_in(scatter: Scatter, faces: np.ndarray, channels: Channels, is_leafy: bool) -> Vertices:
    """A shape's leaves and wood as one surface, for the leaves' material if it has any."""
    wanted = (*channels.custom, *((x, n) for x in (names.ANCHOR, names.LEAF) for n in range(3)))
    positions, normals, indices, columns = scatter.triangles.surface(faces, Channels(custom=wanted))
    custom, (x, y, z, _, _, card) = columns["custom"][:, :-6], columns["custom"][:, -6:].T
    is_solid = card < Card.BLADE - 0.5
    radii = np.linalg.norm(positions - np.column_stack([x, z, -y]), axis=1)
    insets = np.minimum(np.where(radii > 1e-4, radii * _LIMB_INSET, 1), _BODY_INSET) * is_solid
    opaque = (*_opaque_leaf_place(), Card.BLADE) if is_leafy else ()
    for number, (name, part) in enumerate(channels.custom):
        if name == names.IS_FAR:
            custom[:, number] = 0
        elif name == names.LEAF and opaque:
            custom[is_solid, number] = opaque[part]
    return Vertices(positions - normals * insets[:, None], normals, indices, {"custom": custom})


def _run_of(card: Vertices) -> Vertices:
    """A copy of an impostor's card for each plant of a run."""
    members = np.repeat(np.arange(RUN), len(card.positions))
    positions, normals = (np.tile(x, (RUN, 1)) for x in (card.positions, card.normals))
    positions[:, 2] = members
    indices = (card.indices + np.arange(RUN)[:, None] * len(card.positions)).ravel()
    columns = {name: np.tile(x, (RUN, 1)) for name, x in card.columns.items()}
    return Vertices(positions, normals, indices, columns)


class _Builder:
    def __init__[T](self, record: ScatterRecord, scatter: Scatter, twins: Twins[T]) -> None:
        self._scatter, self._settings, self._translator = scatter, record.settings, twins
        self._is_own = record.settings["kind"] == OWN
        # The user's own models differ too much in size and in their attributes to share a mesh.
        self._is_merged = not self._is_own and len(scatter.shapes) > 1
        played = ["detail_distance", *(setting.name for setting in PLANT_UNIFORMS)]
        self.frames = twins.timeline.records(record, SCATTER, played)
        triangles, own = scatter.triangles, [*scatter.mesh.materials, None]
        is_used = np.any([faces for shape in scatter.shapes for faces in shape.tiers], axis=0)
        self._slots = np.unique(triangles.slots[is_used]).tolist()
        self._leaves = [n for n, x in enumerate(self._slots) if role_of(own[x]) == "foliage"]
        kind = MergedInputs if self._is_merged else PlantInputs
        self._twins = [
            self._twin(kind, own[slot], scatter.mesh, triangles, self._in(slot))
            for slot in self._slots
        ]
        self._tables = [ShapeTable(len(twin.channels.custom)) for twin in self._twins]
        self._cards: list[Paint] = []

    def _twin(
        self,
        kind: type[PlantInputs],
        material: Material | None,
        mesh: Mesh,
        triangles: Triangles,
        faces: np.ndarray,
    ) -> Twin:
        settings, translator = self._settings, self._translator
        inputs = partial(kind, translator.is_scene_shaded, settings, triangles, faces)
        twin = translator.twin(material, mesh, inputs)
        values = twin.values | plant_values(settings) | {"plant_height": settings["height"]}
        tracks = tracks_of([plant_values(x.settings) for x in self.frames])
        return twin._replace(values=values).keyed(tracks)

    def _in(self, slot: int) -> np.ndarray:
        return self._scatter.triangles.slots == slot

    def _parts(self, paint: int, shapes: list[Vertices]) -> list[Part]:
        parts = [Part(paint, x, number) for number, x in enumerate(shapes) if len(x.indices)]
        return (
            [Part(paint, self._tables[paint].add(shapes))] if parts and self._is_merged else parts
        )

    def meshes(self, tier: int) -> list[Part]:
        parts, triangles = [], self._scatter.triangles
        for paint, (slot, twin) in enumerate(zip(self._slots, self._twins, strict=True)):
            faces = (shape.tiers[tier] & self._in(slot) for shape in self._scatter.shapes)
            parts += self._parts(paint, [triangles.surface(x, twin.channels) for x in faces])
        return parts

    def stand_ins(self, tier: int, parts: list[Part]) -> list[Part]:
        """`parts` are those that draw the tier."""
        if self._is_own:
            return parts
        paint = next(iter(self._leaves), 0)
        channels, scatter, is_leafy = self._twins[paint].channels, self._scatter, bool(self._leaves)
        shapes = [_stand_in(scatter, x.tiers[tier], channels, is_leafy) for x in scatter.shapes]
        return self._parts(paint, shapes)

    def impostor(self, tier: int, view_size: int) -> list[Part]:
        scatter, own = self._scatter, self._settings
        sheds = own["seasonal"] and not (own["evergreen"] or self._is_own)
        shapes = [shape.tiers[tier] for shape in scatter.shapes]
        description = self._translator.description
        mesh, material = impostor_of(scatter.mesh, shapes, description, sheds, view_size)
        triangles = Triangles(mesh)
        twin = self._twin(ImpostorInputs, material, mesh, triangles, triangles.slots == 0)
        self._cards.append(Paint(twin, {}))
        card = triangles.surface(triangles.slots == 0, twin.channels)
        return [Part(len(self._twins), _run_of(card))]

    def paints(self) -> list[Paint]:
        of_meshes = [
            Paint(twin, {"shape_table": table.pixels()} if self._is_merged else {})
            for twin, table in zip(self._twins, self._tables, strict=True)
        ]
        return of_meshes + self._cards


def _triangles(parts: list[Part], shape_count: int) -> float:
    """Of an average plant."""
    return sum(
        len(x.mesh.indices) / 3 / (1 if x.shape == ANY_SHAPE else shape_count) for x in parts
    )


def forest_of[T](
    record: ScatterRecord, twins: Twins[T], few_triangles: int = 12_000, largest_view: int = 64
) -> Forest | None:
    """A scatter, or None if it has nothing to draw. This adds a probe, so call it in a scratch.

    It gets impostors if its middle tier has more than `few_triangles` in all.
    """
    if not (scatter := read_scatter(record, twins.description.scene)):
        return None
    builder, settings = _Builder(record, scatter, twins), record.settings
    tiers: list[list[Part]] = [[] for _ in Tier]
    for tier in range(len(scatter.shapes[0].tiers)):
        tiers[tier] = builder.meshes(tier)
    middle, count = min(Tier.MIDDLE, len(scatter.shapes[0].tiers) - 1), len(scatter.shapes)
    is_many = _triangles(tiers[middle], count) * scatter.plants.count > few_triangles
    is_low = scatter.size < _UNDERGROWTH
    view_size = min(32, largest_view) if is_low else largest_view
    if settings["lod"] and is_many:
        tiers[Tier.IMPOSTOR] = tiers[Tier.FAR_SHADOW] = builder.impostor(middle, view_size)
    if settings["lod"] and not (is_many and is_low):
        tiers[Tier.STAND_IN] = builder.stand_ins(middle, tiers[middle])
    triangles = [_triangles(parts, count) for parts in tiers]
    for tier in (Tier.IMPOSTOR, Tier.FAR_SHADOW):
        triangles[tier] /= RUN
    detail, casts = settings["detail_distance"] * settings["lod"], record.object.visible_shadow
    needs = Needs(scatter.plants.roots, scatter.size, detail, triangles, view_size, casts)
    distances = [x.settings["detail_distance"] * settings["lod"] for x in builder.frames]
    return Forest(record, scatter, builder.paints(), tiers, needs, distances)


def forest_bands(forests: Sequence[Forest]) -> list[Bands]:
    """The bands of all scatters of a level. One without levels of detail has empty bands."""
    found = iter(bands_of([x.needs for x in forests if x.needs.detail_distance]))
    empty = Bands(np.zeros((len(Tier), 2)), 0.0)
    return [next(found) if x.needs.detail_distance else empty for x in forests]
