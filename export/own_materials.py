"""The user's own materials in the form that files hold: one shader, with images at plain UVs.

A material that has this form is kept. Any other is baked, and its faces get new UVs if needed.
"""

from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np
from bpy.types import Image, Material, Mesh, Node, Scene
from mathutils import Matrix

from ..blender.evaluation import attribute_array, integers_of
from ..blender.materials import feeder, output_of, paint_of
from ..core import attributes as names
from ..core.color_spaces import to_working_space
from ..core.found import Found
from ..core.stamps import role_of
from ..formats.colors import linear_to_srgb
from ..formats.packing import packed_image
from ..shaders.baked import UV_MAP, new_textured_material
from .baking import COLOR, corner_vertices, face_corners, new_bake_scene, uvs_of, write_uvs
from .chunks import mesh_parts
from .files import file_stem
from .material_graphs import (
    DETAILS,
    OWN_COLOR,
    Dependence,
    UVReading,
    dependence_of,
    is_plain,
    new_image_node,
    reads_default_colors,
    replace_output,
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
    Textures,
    bake_textures,
    side_for,
    unwrap,
    uv_square,
)

# How much of a material the output holds. With "nodes" the output stays in Blender, and a material
# keeps its own nodes if it can.
type Form = Literal["color", "surface", "nodes"]

# The roles of our materials that keep only the cut-out of a user's material.
_TINTED = ("tinted", "plant")
# An alpha counts as a cut-out unless more than this share of its pixels is partly clear.
_MOST_PARTLY_CLEAR = 0.5
# Above this many faces, identical parts share a bake even if their material reads their position.
_MOST_PLACED_FACES = 50_000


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
    if role in _TINTED:
        return paint.alpha is not None and paint.alpha.is_linked
    if role == "toon":
        is_varied = any(x is not None and x.is_linked for x in (paint.color, paint.alpha))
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
    alpha = paint_of(material).alpha if role_of(material) in _TINTED else None
    node = alpha and feeder(alpha)
    if not node or node.type != "TEX_IMAGE":
        return {}
    return {"image": node.image, "interpolation": node.interpolation}


def _images(material: Material) -> list[Node]:
    return [node for node in surface_nodes(material) if node.type == "TEX_IMAGE" and node.image]


def _has_default_colors(material: Material) -> bool:
    return any(map(reads_default_colors, surface_nodes(material)))


def _is_sharp(material: Material) -> bool:
    return {node.interpolation for node in _images(material)} == {"Closest"}


def _tile_size(material: Material, dependence: Dependence) -> tuple[int, int]:
    """The size for a material's bake: that of its largest image. Pixel art is not enlarged."""
    if not dependence.uv_maps:
        return 4, 4
    sizes = [tuple(node.image.size) for node in _images(material)] or [(2 * SMALLEST,) * 2]
    width, height = np.max(sizes, axis=0).clip(1 if _is_sharp(material) else SMALLEST, LARGEST)
    return int(width), int(height)


def _read_uvs(mesh: Mesh, faces: np.ndarray, uv_map: str = "") -> np.ndarray:
    """The UVs of some faces' corners, from the first UV map in which each face has any.

    In a joined mesh, a face has zeros in the UV maps of the other parts.
    """
    corners, sizes = face_corners(mesh, faces), integers_of(mesh.polygons, "loop_total")[faces]
    uvs, firsts = np.zeros((len(corners), 2), np.float32), np.cumsum(sizes) - sizes
    for layer in sorted(mesh.uv_layers, key=lambda x: (x.name != uv_map, not x.active_render)):
        is_empty = np.repeat(~np.logical_or.reduceat(uvs.any(axis=1), firsts), sizes)
        uvs[is_empty] = uvs_of(mesh, layer.name)[corners[is_empty]]
    return uvs


def _add_own_colors(mesh: Mesh) -> None:
    """Store each corner's own color, from the first color attribute in which it has one.

    In a joined mesh, a corner has zeros in the color attributes of the other parts.
    """
    layers, colors = mesh.color_attributes, np.zeros((len(mesh.loops), 4), np.float32)
    for layer in sorted(
        layers, key=lambda x: (x.name != COLOR, x.name != layers.default_color_name)
    ):
        values = np.empty((len(layer.data), 4), np.float32)
        layer.data.foreach_get("color", values.ravel())
        values = values[corner_vertices(mesh)] if layer.domain == "POINT" else values
        if not layer.name.startswith("gs_"):
            colors = np.where(colors.any(axis=1, keepdims=True), colors, values)
    layers.new(OWN_COLOR, "FLOAT_COLOR", "CORNER").data.foreach_set(
        "color", colors.clip(0, 1).ravel()
    )


def _add_texture_space(mesh: Mesh) -> None:
    """Store the texture coordinates of a mesh that is in its own space.

    Probes that join meshes have stored these already.
    """
    places = attribute_array(mesh, "position")
    generated = (places - mesh.texspace_location) / (2 * np.array(mesh.texspace_size)) + 0.5
    for name, values in {names.OWN_POSITION: places, names.GENERATED: generated}.items():
        layer = mesh.attributes.new(name, "FLOAT_VECTOR", "POINT")
        layer.data.foreach_set("vector", values.astype(np.float32).ravel())
    numbers = np.arange(len(mesh.polygons), dtype=np.int32)
    mesh.attributes.new(names.OWN_FACE, "INT", "FACE").data.foreach_set("value", numbers)


def _distinct(mesh: Mesh, faces: np.ndarray, looks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The faces of the distinct parts of a mesh, and each corner's twin among their corners.

    Parts are the meshes that were joined. Two are alike if their corners have the same `looks`.
    """
    offsets = faces - integers_of(mesh.attributes[names.OWN_FACE].data, "value")[faces]
    face_ends = np.flatnonzero(np.diff(offsets, prepend=-1, append=-1))
    sizes = integers_of(mesh.polygons, "loop_total")[faces]
    corner_ends = np.concatenate([[0], np.cumsum(sizes)])[face_ends].tolist()
    firsts: dict[bytes, int] = {}
    kept, twins, count = [], np.empty(len(looks), np.int64), 0
    for part, (start, end) in enumerate(zip(corner_ends, corner_ends[1:], strict=False)):
        if (key := looks[start:end].tobytes()) not in firsts:
            firsts[key], count = count, count + end - start
            kept.append(faces[face_ends[part] : face_ends[part + 1]])
        twins[start:end] = np.arange(firsts[key], firsts[key] + end - start)
    return np.concatenate(kept), twins


def _is_even(pixels: np.ndarray) -> bool:
    return bool(np.ptp(pixels, axis=(0, 1)).max() < 1e-3)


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
        has_details = self._form != "color" and not role
        kept = ("Alpha",) if role in _TINTED else None if has_details else ("Color", "Alpha")
        material = simplified(original, kept)
        dependence = dependence_of(material)
        would_change = role in _TINTED or _has_default_colors(original) or self._moves(material)
        if self._form == "nodes" and not would_change:
            return None
        return _Reading(material, dependence, untiled(material))

    @staticmethod
    def _moves(material: Material) -> bool:
        """Whether a material's pattern would change when many models are joined into one mesh."""
        stored = surface_nodes(with_stored_coordinates(material))
        read = {getattr(node, "attribute_name", "") for node in stored}
        return bool(read & {names.GENERATED, names.OWN_POSITION})

    def _textures(self, mesh: Mesh, material: Material, size: tuple[int, int]) -> Textures:
        has_details = self._form != "color" and not role_of(material)
        return bake_textures(self._baker, mesh, material, size, has_details)

    def _image(self, name: str, pixels: np.ndarray, is_data: bool = False) -> Image:
        image = packed_image(name, "baked", pixels.clip(0, 1))
        image.colorspace_settings.is_data = is_data
        return image

    def _inputs(self, name: str, textures: Textures) -> dict[str, Any]:
        """An image or a value for each input of a Principled BSDF, by the input's name."""

        def colors(kind: str, pixels: np.ndarray, *alpha: np.ndarray) -> Image | tuple[float, ...]:
            if _is_even(pixels) and not alpha:
                return (*to_working_space(pixels[0, 0]), 1.0)
            return self._image(f"{name}_{kind}", np.dstack([linear_to_srgb(pixels), *alpha]))

        color, alpha, roughness, metallic, emission, normal = textures
        inputs: dict[str, Any] = {
            "Base Color": colors("color", color.clip(0, 1), *[alpha] * (not _is_even(alpha)))
        }
        inputs["Alpha"] = float(alpha[0, 0].round(3)) if _is_even(alpha) else inputs["Base Color"]
        for key, pixels in {"Roughness": roughness, "Metallic": metallic}.items():
            is_value = _is_even(pixels) or self._form == "color"
            label = f"{name}_{key.lower()}"
            inputs[key] = float(pixels.mean()) if is_value else self._image(label, pixels, True)
        if emission is not None:
            inputs["Emission Strength"] = strength = max(float(emission.max()), 1.0)
            inputs["Emission Color"] = colors("emission", emission / strength)
        if normal is not None:
            inputs["Normal"] = self._image(f"{name}_normal", normal, True)
        return inputs

    def _painted(self, original: Material, source: Material, textures: Textures) -> Material:
        """A material that shows what was baked from `source`."""
        name, role = file_stem(original.name), role_of(original)
        interpolation = "Closest" if _is_sharp(source) else "Linear"
        if role:
            # Our light stays, and only what the user's nodes gave it is replaced.
            material = original.copy()
            color = textures.color * 0 + 1 if role in _TINTED else linear_to_srgb(textures.color)
            image = self._image(f"{name}_color", np.dstack([color, textures.alpha]))
            node, paint = new_image_node(material, image), paint_of(material)
            node.interpolation = interpolation
            if paint.alpha is not None and paint.alpha.is_linked:
                replace_output(paint.alpha.links[0].from_socket, node.outputs["Alpha"])
            if role not in _TINTED:
                material.node_tree.links.new(node.outputs["Color"], paint.color)
        else:
            shaders, alpha = shaders_of(source), textures.alpha
            inputs = self._inputs(name, textures)
            principled = next((x for x in shaders if x.type == "BSDF_PRINCIPLED"), None)
            for socket in principled.inputs if principled else ():
                if socket.name not in DETAILS and socket.type in ("VALUE", "RGBA"):
                    inputs.setdefault(socket.name, socket.default_value)
            if shaders and all(x.type in ("BSDF_GLASS", "BSDF_REFRACTION") for x in shaders):
                inputs |= {"Transmission Weight": 1.0, "Roughness": 0.0}
            material = new_textured_material(
                f"{original.name} Baked",
                inputs,
                interpolation,
                is_cut_out=float(((alpha > 0.1) & (alpha < 0.9)).mean()) < _MOST_PARTLY_CLEAR,
                is_glowing=bool(shaders) and all(x.type == "EMISSION" for x in shaders),
            )
            material.use_backface_culling = original.use_backface_culling
        return material

    def _tile(self, original: Material, source: Material) -> Material:
        """Bake a material that depends on UVs alone. One bake then serves every mesh."""
        if source not in self._tiles:
            dependence = dependence_of(source)
            square, size = uv_square(dependence.uv_maps), _tile_size(source, dependence)
            textures = self._textures(square, source, size)
            self._tiles[source] = self._painted(original, source, textures)
        return self._tiles[source]

    def _kept(self, original: Material, source: Material) -> Material | None:
        """The material to write, if nothing of it needs baking."""
        is_whole = role_of(original) not in _TINTED and not _has_default_colors(original)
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
            _add_texture_space(mesh)
        own_uvs = _read_uvs(mesh, faces)
        vertices = corner_vertices(mesh)[face_corners(mesh, faces)]
        # Plants share a bake wherever they stand, since there may be thousands.
        is_placed = reading.dependence.on_world and names.ROOT not in mesh.attributes
        is_placed = is_placed and len(faces) <= _MOST_PLACED_FACES
        places = attribute_array(mesh, "position" if is_placed else names.OWN_POSITION)
        kept, twins = _distinct(mesh, faces, np.hstack([places[vertices], own_uvs]))
        (part,) = mesh_parts(mesh, [kept])
        if placement is not None:
            part.transform(placement)
        write_uvs(part, "gs_default_uv", _read_uvs(mesh, kept)).active_render = True
        side = side_for(part)
        uvs = unwrap(self._baker, part, side)
        is_boxed = any(node.projection == "BOX" for node in _images(reading.material))
        if is_boxed and not reading.dependence.on_world:
            # Box projection picks its sides by the normals in the object's own space.
            part.vertices.foreach_set("co", attribute_array(part, names.OWN_POSITION).ravel())
            part.update()
        source = with_stored_coordinates(reading.material)
        textures = self._textures(part, source, (side, side))
        return _Flat(self._painted(original, source, textures), uvs[twins])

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
        uvs = _read_uvs(mesh, faces, uv_map or min(dependence.uv_maps, default=""))
        uvs = tile[1].applied(uvs) if tile else uvs
        if kept := self._kept(original, source):
            return _Flat(kept, uvs)
        images = _images(source)
        repeats = tile and all(
            x.extension == "REPEAT" and x.image.source != "TILED" for x in images
        )
        fits = repeats or not dependence.uv_maps or (uvs.min() > -0.01 and uvs.max() < 1.01)
        if fits and not dependence.on_shape and (tile or len(dependence.uv_maps) <= 1):
            return _Flat(self._tile(original, source), uvs if repeats else uvs.clip(0, 1))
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
                    _add_own_colors(mesh)
                flats[slot] = self._flat(original, reading, mesh, faces, placement)
        if not flats:
            return
        uvs = _read_uvs(mesh, np.arange(len(slots)))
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
