"""Grounds with their sheets, and what is built or stands on them, as meshes."""

from collections import defaultdict
from collections.abc import Collection, Hashable
from functools import partial
from typing import NamedTuple

import bmesh
import numpy as np
from bpy.types import Material, Mesh, Object

from ....core.found import Found
from ....features.records import GroundRecord
from ...chunks import halves
from ...level.axes import y_up_matrix
from ...level.gates import Leaf, faces_without, swings_of
from ...level.lands import Land, is_chunked
from ...level.sheets import sheet_of
from ...level.solids import Collider, Solid, materials_of, solids_of, structure_colliders
from ...level.triangles import Triangles, Vertices, used_materials
from ...level.waters import is_mirrored
from ...shading.attributes import MeshInputs
from ...shading.linings import LININGS
from .air import keyed
from .lands import terrain_data
from .materials import Materials
from .meshes import matrix_data, mesh_data, repeats_data
from .packing import Data, in_camel_case, steps_for

# A larger mesh is cut up, so that the parts out of view are not drawn.
_TRIANGLES_IN_A_PART = 8192
# Sheets lie a centimeter or so over the land, and their parts must meet.
_SHEET_STEP, _SHEET_BITS = 2.0**-9, 12
_COLLIDER_STEP = 2.0**-6


class _Traits(NamedTuple):
    casts_shadows: bool
    is_outlined: bool
    is_mirrored: bool


def _parts(
    mesh: Mesh,
    own: list[Found[Material]],
    materials: Materials,
    chosen: np.ndarray | slice = slice(None),
) -> list[Data]:
    triangles, parts = Triangles(mesh), []
    slots, corners = np.full(len(triangles.slots), -1), triangles.positions(triangles.corners)
    slots[chosen] = triangles.slots[chosen].clip(0, len(own) - 1)
    step = float(steps_for(corners.reshape(-1, 1), 16).clip(max=_SHEET_STEP)[0])
    for slot in np.unique(slots[chosen]).tolist():
        (faces,) = np.nonzero(slots == slot)
        inputs = partial(MeshInputs, materials.is_scene_shaded, triangles, faces)
        twin = materials.twin(own[slot], mesh, inputs)
        material = materials.shared(twin, own[slot] and own[slot].original)
        for chunk in halves(corners[:, 0], faces, _TRIANGLES_IN_A_PART):
            vertices = triangles.surface(chunk, twin.channels)
            parts.append({"mesh": mesh_data(materials.pack, vertices, step), "material": material})
    return parts


def _sheet_parts(solid: Solid, materials: Materials) -> list[Data]:
    mesh, own = solid.object.data, used_materials(solid.object)[0]
    triangles, kind = Triangles(mesh), LININGS.get(solid.sheet, MeshInputs)
    everything = np.arange(len(triangles.corners))
    twin = materials.twin(
        own, mesh, partial(kind, materials.is_scene_shaded, triangles, everything)
    )
    sheet = sheet_of(triangles, solid.sheet, twin.channels)
    material = materials.shared(twin, own and own.original)

    def part(vertices: Vertices) -> Data:
        data = mesh_data(materials.pack, vertices, _SHEET_STEP, _SHEET_BITS)
        return {"mesh": data, "material": material, "castsNearby": bool(sheet.stand_ins)}

    # The first coarser copy is nearly as large as the chunk itself, so it is left out.
    starts = [sheet.starts[0], *sheet.starts[2:]]
    return [
        part(copy) | {"band": starts[number : number + 2]}
        for copies in sheet.chunks
        for number, copy in enumerate([copies[0], *copies[2:]])
        if len(copy.indices)
    ]


def model_data(obj: Object, materials: Materials, matrix: np.ndarray | None = None) -> Data:
    """An object that a page places itself, and its children."""
    children = [
        model_data(child, materials, y_up_matrix(child.matrix_parent_inverse @ child.matrix_basis))
        for child in obj.children
    ]
    has_faces = obj.type == "MESH" and len(obj.data.polygons)
    return {
        "name": obj.name,
        "matrix": matrix_data(np.identity(4) if matrix is None else matrix),
        "parts": _parts(obj.data, materials_of(obj), materials) if has_faces else [],
        "children": children,
    }


class Solids:
    """Reads all solids. Each mesh is written once, however many objects and instances show it."""

    def __init__(
        self, materials: Materials, lands: dict[Object, Land], without: Collection[Object]
    ) -> None:
        self._materials, self._lands = materials, lands
        self.shapes: list[list[Data]] = []
        self._numbers: dict[Hashable, int] = {}
        self.terrains: dict[Object, Data] = {}
        # By owner, and by a shape with its traits: where each instance stands in the level, or None
        # for the object itself.
        self._copies: dict[Object, dict[tuple[int, _Traits], list[np.ndarray | None]]] = {}
        self._swings = swings_of(materials.description, materials.timeline)
        # By fence: for each of its leaves, the shape and the matrix of its mesh in the level.
        self._leaves: dict[Object, list[tuple[int, _Traits, np.ndarray]]] = {}
        self._structures = structure_colliders(materials.description)
        self._colliders = [self._without_leaves(*each) for each in self._structures.items()]
        for solid in solids_of(materials.description, unbaked=without):
            self._colliders += [solid.collider] if solid.collider else []
            if solid.is_drawn and solid.owner not in without:
                self._add(solid)

    @property
    def owners(self) -> list[Object]:
        return list(self._copies)

    def _add(self, solid: Solid) -> None:
        owner, land = solid.owner, self._lands.get(solid.owner)
        copies = self._copies.setdefault(owner, defaultdict(list))
        if solid.is_ground and land and is_chunked(solid.object, land):
            self.terrains[owner] = terrain_data(solid.object, land, self._materials)
            return
        traits = _Traits(
            casts_shadows=owner.visible_shadow and not solid.sheet,
            is_outlined=not (solid.sheet or self._materials.description.all(GroundRecord, owner)),
            is_mirrored=is_mirrored(owner) and solid.sheet not in ("water", "foam"),
        )
        parts = partial(_parts, solid.mesh, solid.materials, self._materials)
        leaves = [] if solid.is_instance else self._leaves_of(owner)
        for leaf in leaves:
            self._leaves.setdefault(owner, []).append((len(self.shapes), traits, solid.matrix))
            self.shapes.append(parts(leaf.faces))
        # A sheet may be a probe's mesh, whose memory the next probe takes over.
        key = len(self.shapes) if solid.sheet else (solid.mesh.as_pointer(), *solid.materials)
        if key not in self._numbers:
            self._numbers[key] = len(self.shapes)
            still = faces_without(len(solid.mesh.loop_triangles), [x.faces for x in leaves])
            self.shapes.append(
                _sheet_parts(solid, self._materials) if solid.sheet else parts(still)
            )
        copies[self._numbers[key], traits].append(solid.matrix if solid.is_instance else None)

    def _leaves_of(self, fence: Object) -> list[Leaf]:
        return self._swings[fence].leaves if fence in self._swings else []

    def _without_leaves(self, structure: Object, collider: Collider) -> Collider:
        faces, taken = collider.points.reshape(-1, 3, 3), self._leaves_of(structure)
        still = faces_without(len(faces), [leaf.collider_faces for leaf in taken])
        return Collider(faces[still].reshape(-1, 3))

    def _copies_data(self, shape: int, traits: _Traits, matrices: list[np.ndarray]) -> Data:
        rows = self._materials.pack.floats(np.array(matrices).swapaxes(1, 2).reshape(-1, 16), 20)
        return {"shape": shape, "matrices": rows, **in_camel_case(traits._asdict())}

    def copies(self, owner: Object, matrix: np.ndarray) -> list[Data]:
        """The shapes that an object shows, in the space of its node, which has a matrix."""
        # An object may be scaled to nothing.
        inverse = np.linalg.pinv(matrix)
        return [
            self._copies_data(*key, [np.identity(4) if x is None else inverse @ x for x in own])
            for key, own in self._copies.get(owner, {}).items()
        ]

    def gates(self, fence: Object, matrix: np.ndarray) -> list[Data]:
        """The leaves that swing on a fence, in the space of its node, which has a matrix."""
        if fence not in self._leaves:
            return []
        (leaves, opening, frames), found = self._swings[fence], []
        blocks = self._structures[fence].points.reshape(-1, 3, 3)
        for leaf, (shape, traits, placement) in zip(leaves, self._leaves[fence], strict=True):
            to_leaf = np.linalg.inv(leaf.pose(opening))
            block = blocks[leaf.collider_faces].reshape(-1, 3) @ to_leaf[:3, :3].T + to_leaf[:3, 3]
            gate = {
                "hinge": matrix_data(np.linalg.pinv(matrix) @ leaf.pose(0)),
                "swing": leaf.swing,
                "slopes": leaf.slopes,
                "state": keyed([{"opening": x} for x in (opening, *frames)]),
                "leaf": self._copies_data(shape, traits, [to_leaf @ placement]),
                "collider": self._materials.pack.table(block, _COLLIDER_STEP),
            }
            found.append(gate)
        return found

    def colliders(self) -> Data:
        """The corners of all triangles that collide, apart from grounds, plants and gates."""
        corners = [_corners(collider) for collider in self._colliders]
        return repeats_data(
            self._materials.pack,
            np.concatenate([np.empty((0, 3)), *corners]),
            np.full(3, _COLLIDER_STEP),
        )


def _corners(collider: Collider) -> np.ndarray:
    if not collider.is_convex:
        return collider.points
    hull = bmesh.new()
    bmesh.ops.convex_hull(hull, input=[hull.verts.new(x) for x in collider.points.tolist()])
    corners = [loop.vert.co[:] for triangle in hull.calc_loop_triangles() for loop in triangle]
    hull.free()
    return np.reshape(corners, (-1, 3))
