"""The user's own materials in the form that files hold: one shader, with images at plain UVs.

A material that has this form is kept. Any other is baked, and its faces get new UVs if needed.
"""

from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np
from bpy.types import Material, Mesh, Scene
from mathutils import Matrix

from ..blender.evaluation import attribute_array, integers_of
from ..blender.materials import UVReading, feeder, has_patterned_glow, output_of, paint_of
from ..core import attributes as names
from ..core.errors import warn
from ..core.found import Found
from ..core.stamps import role_of
from ..shaders.baked import UV_MAP
from .baked_materials import TINTED, baked_material, image_nodes, is_sharp
from .baking import corner_vertices, face_corners, new_bake_scene, write_uvs
from .chunks import mesh_parts
from .joined_meshes import add_own_colors, add_texture_space, distinct_parts, read_uvs
from .material_graphs import (
    OWN_COLOR,
    Dependence,
    dependence_of,
    is_plain,
    reads_default_colors,
    shaders_of,
    simplified,
    surface_nodes,
    untiled,
    with_object_color,
    with_stored_coordinates,
)
from .texture_baking import (
    LARGEST,
    SMALLEST,
    bake_textures,
    is_vast,
    side_for,
    unwrap,
    uv_square,
)

# How much of a material the output holds. With "game" the output has no pattern of emission, and
# lights toon materials itself. With "nodes" it stays in Blender, and a material keeps its own nodes
# if it can.
type Form = Literal["game", "surface", "nodes"]

# Above this many faces, identical parts share a bake even if their material reads their position.
_MOST_PLACED_FACES = 50_000
_COLORS = ("Color", "Alpha")
_FINISH = ("Roughness", "Metallic", "Normal")


class _Reading(NamedTuple):
    """A material, simplified to what the output's form can hold."""

    material: Material
    dependence: Dependence
    # If all its textures are images at the same UVs: the material at plain UVs, and those UVs.
    tile: tuple[Material, UVReading] | None


class _Flat(NamedTuple):
    material: Material
    uvs: np.ndarray  # for the corners of the faces that have this material


def is_own(material: Material | None) -> bool:
    """Whether the user's nodes color a material or cut it out."""
    if not (material and material.node_tree and output_of(material)):
        return False
    role, paint = role_of(material), paint_of(material)
    if role in TINTED:
        return paint.alpha is not None and paint.alpha.is_linked
    if role == "toon":
        inputs = (paint.color, paint.alpha, paint.normal)
        is_varied = any(x is not None and x.is_linked for x in inputs)
        return is_varied and "Season" not in material.node_tree.nodes
    return not role and output_of(material).inputs["Surface"].is_linked


def reads_the_world(material: Material | None) -> bool:
    """Whether two objects that share a mesh may still look different with this material."""
    return material is not None and is_own(material) and dependence_of(material).on_world


def reads_object_color(material: Material | None) -> bool:
    nodes = surface_nodes(material) if material and is_own(material) else []
    outputs = [
        x.outputs[name] for x in nodes if x.type == "OBJECT_INFO" for name in ("Color", "Alpha")
    ]
    return any(output.is_linked for output in outputs)


def cut_out_of(material: Material) -> dict[str, Any]:
    """The `image` and its `interpolation` that cut out a flattened, tinted material, if any do."""
    alpha = paint_of(material).alpha if role_of(material) in TINTED else None
    node = alpha and feeder(alpha)
    if not node or node.type != "TEX_IMAGE":
        return {}
    return {"image": node.image, "interpolation": node.interpolation}


def _has_default_colors(material: Material) -> bool:
    return any(map(reads_default_colors, surface_nodes(material)))


def _tile_size(material: Material, dependence: Dependence) -> tuple[int, int]:
    """The size for a material's bake: that of its largest image. Pixel art is not enlarged."""
    if not dependence.uv_maps:
        return 4, 4
    sizes = [tuple(node.image.size) for node in image_nodes(material)] or [(2 * SMALLEST,) * 2]
    width, height = np.max(sizes, axis=0).clip(1 if is_sharp(material) else SMALLEST, LARGEST)
    return int(width), int(height)


class OwnMaterials:
    """Gives meshes plain materials in place of the user's. Use it in a scratch."""

    def __init__(self, scene: Scene, form: Form) -> None:
        self._scene, self._form = scene, form
        self._readings: dict[Material, _Reading | None] = {}
        self._colored: dict[tuple[Material, tuple[float, ...]], Material] = {}
        self._tiles: dict[Material, Material] = {}

    def colored(
        self, materials: list[Found[Material]], color: tuple[float, ...]
    ) -> list[Found[Material]]:
        """An object's materials, with its own color put into those that read it."""
        materials = list(materials)
        for number, material in enumerate(materials):
            if reads_object_color(material):
                if (material, color) not in self._colored:
                    self._colored[material, color] = with_object_color(material, color)
                materials[number] = self._colored[material, color]
        return materials

    @cached_property
    def _baker(self) -> Scene:
        return new_bake_scene(self._scene)

    def _reading(self, material: Found[Material]) -> _Reading | None:
        """A material's cached reading, or None for a material that stays as it is."""
        if material not in self._readings:
            self._readings[material] = self._read(material) if is_own(material) else None
        return self._readings[material]

    def _read(self, original: Material) -> _Reading | None:
        role = role_of(original)
        kept = (*_COLORS, *_FINISH) if self._form == "game" else _COLORS if role else None
        material = simplified(original, ("Alpha",) if role in TINTED else kept)
        dependence = dependence_of(material)
        would_change = role in TINTED or _has_default_colors(original) or self._moves(material)
        if self._form == "nodes" and not would_change:
            return None
        nodes = surface_nodes(material)
        if any(x.type == "OBJECT_INFO" and x.outputs["Random"].is_linked for x in nodes):
            warn(
                f"A texture gives {original.name!r} one Random for all objects: "
                "use Object Info's Color to vary props"
            )
        if self._form == "game" and any(map(has_patterned_glow, shaders_of(original))):
            warn(f"A level has no pattern of emission for {original.name!r}: use one color there")
        return _Reading(material, dependence, untiled(material))

    @staticmethod
    def _moves(material: Material) -> bool:
        """Whether a material's pattern would change when many models are joined into one mesh."""
        stored = surface_nodes(with_stored_coordinates(material))
        read = {getattr(node, "attribute_name", "") for node in stored}
        return bool(read & {names.GENERATED, names.OWN_POSITION})

    def _baked(
        self, original: Material, source: Material, mesh: Mesh, size: tuple[int, int]
    ) -> Material:
        has_emission = self._form != "game" and not role_of(source)
        textures = bake_textures(self._baker, mesh, source, size, has_emission)
        return baked_material(original, source, textures, has_emission)

    def _tile(self, original: Material, source: Material) -> Material:
        """Bake a material that depends on UVs alone. One bake then serves every mesh."""
        if source not in self._tiles:
            dependence = dependence_of(source)
            square, size = uv_square(dependence.uv_maps), _tile_size(source, dependence)
            self._tiles[source] = self._baked(original, source, square, size)
        return self._tiles[source]

    def _kept(self, original: Material, source: Material) -> Material | None:
        """The material to write, if nothing of it needs baking."""
        is_whole = role_of(original) not in TINTED and not _has_default_colors(original)
        if is_whole and is_plain(original):
            return original
        if role_of(original) or not is_plain(source):
            return None
        source.name = f"{original.name} Plain"
        return source

    def _unwrapped(
        self,
        original: Material,
        reading: _Reading,
        mesh: Mesh,
        faces: np.ndarray,
        placement: Matrix | None,
    ) -> _Flat:
        if names.OWN_FACE not in mesh.attributes:
            add_texture_space(mesh)
        own_uvs = read_uvs(mesh, faces)
        vertices = corner_vertices(mesh)[face_corners(mesh, faces)]
        # Plants share a bake wherever they stand, since there may be thousands.
        is_placed = reading.dependence.on_world and names.ROOT not in mesh.attributes
        is_placed = is_placed and len(faces) <= _MOST_PLACED_FACES
        places = attribute_array(mesh, "position" if is_placed else names.OWN_POSITION)
        kept, twins = distinct_parts(mesh, faces, np.hstack([places[vertices], own_uvs]))
        (part,) = mesh_parts(mesh, [kept])
        if placement is not None:
            part.transform(placement)
        write_uvs(part, "gs_default_uv", read_uvs(mesh, kept)).active_render = True
        side = side_for(part)
        uvs = unwrap(self._baker, part, side)
        is_boxed = any(node.projection == "BOX" for node in image_nodes(reading.material))
        if is_boxed and not reading.dependence.on_world:
            # Box projection picks its sides by the normals in the object's own space.
            part.vertices.foreach_set("co", attribute_array(part, names.OWN_POSITION).ravel())
            part.update()
        source = with_stored_coordinates(reading.material)
        return _Flat(self._baked(original, source, part, (side, side)), uvs[twins])

    def _flat(
        self,
        original: Material,
        reading: _Reading,
        mesh: Mesh,
        faces: np.ndarray,
        placement: Matrix | None,
    ) -> _Flat:
        material, dependence, tile = reading
        source, uv_map = (tile[0], tile[1].uv_map) if tile else (material, "")
        uvs = read_uvs(mesh, faces, uv_map or min(dependence.uv_maps, default=""))
        uvs = tile[1].applied(uvs) if tile else uvs
        if kept := self._kept(original, source):
            return _Flat(kept, uvs)
        images = image_nodes(source)
        repeats = tile and all(
            x.extension == "REPEAT" and x.image.source != "TILED" for x in images
        )
        fits = repeats or not dependence.uv_maps or (uvs.min() > -0.01 and uvs.max() < 1.01)
        if fits and not dependence.on_shape and (tile or len(dependence.uv_maps) <= 1):
            return _Flat(self._tile(original, source), uvs if repeats else uvs.clip(0, 1))
        if self._form == "game" and dependence.on_shape and is_vast(mesh, faces, placement):
            # One bake of the whole surface would blur a color that is sharp as a repeating tile.
            colors = simplified(original, _COLORS)
            tiled = _Reading(colors, dependence_of(colors), untiled(colors))
            if tiled.tile and not tiled.dependence.on_shape:
                warn(
                    f"A level has no pattern of gloss or bump for {original.name!r} on so "
                    "large a surface: use images on the color's UVs"
                )
                return self._flat(original, tiled, mesh, faces, placement)
        return self._unwrapped(original, reading, mesh, faces, placement)

    def flatten(self, mesh: Mesh, placement: Matrix | None = None) -> None:
        """Change a temporary mesh, so that all its textures are plain and read `UV_MAP`.

        `placement` is the matrix to the world, for a mesh that is not in world space.
        """
        slots = integers_of(mesh.polygons, "material_index").clip(0, len(mesh.materials) - 1)
        flats = {}
        for slot, material in enumerate(mesh.materials[:]):
            original, faces = material and material.original, np.flatnonzero(slots == slot)
            if len(faces) and (reading := self._reading(original)):
                if _has_default_colors(original) and OWN_COLOR not in mesh.attributes:
                    add_own_colors(mesh)
                flats[slot] = self._flat(original, reading, mesh, faces, placement)
        if not flats:
            return
        uvs = read_uvs(mesh, np.arange(len(slots)))
        for slot, flat in flats.items():
            mesh.materials[slot] = flat.material
            uvs[face_corners(mesh, np.flatnonzero(slots == slot))] = flat.uvs
        layer = write_uvs(mesh, UV_MAP, uvs)
        layer.active = layer.active_render = True

    def flattened(self, mesh: Mesh, placement: Matrix | None = None) -> Mesh:
        """A changed copy of an evaluated mesh, or the mesh itself if it needs no change."""
        if not any(is_own(material and material.original) for material in mesh.materials):
            return mesh
        self.flatten(copy := mesh.copy(), placement)
        return copy
