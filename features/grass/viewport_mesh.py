"""Keeps the tufts in place on a ground whose triangles differ between viewport and render.

Roots are sown triangle by triangle, so different triangles would give different tufts. The field's
own mesh holds the viewport's triangles. A render sows on those, and then moves each root onto the
rendered surface.
"""

import zlib

import bpy
from bpy.types import Mesh, Modifier, Object, RenderSettings, Scene

from ...blender.evaluation import EDIT_MODES, attribute_array, evaluated, integers_of
from ...core.stamps import stamp
from ...nodes.grass.roots import REST

_TAKEN_FROM = "gs_taken_from"
_SUBDIVIDERS = {"SUBSURF", "MULTIRES"}
# These modifiers make copies that share one rest position, so a root could not tell which copy it
# stands on.
_COPIERS = {"ARRAY", "MIRROR", "SCREW", "SOLIDIFY"}
# These modifiers may add or remove whole parts of a ground, whose grass must come and go with them.
_AREA_CHANGERS = _COPIERS | {
    "BOOLEAN", "BUILD", "EXPLODE", "FLUID", "MASK", "MESH_SEQUENCE_CACHE", "NODES", "OCEAN",
    "PARTICLE_INSTANCE", "SKIN", "VOLUME_TO_MESH", "WIREFRAME",
}  # fmt: skip


def _levels_differ(modifier: Modifier, render: RenderSettings) -> bool:
    shown = modifier.levels * modifier.show_viewport
    rendered = modifier.render_levels * modifier.show_render
    if render.use_simplify:
        shown = min(shown, render.simplify_subdivision)
        rendered = min(rendered, render.simplify_subdivision_render)
    return shown != rendered


def _is_reshaped(ground: Object, render: RenderSettings) -> bool:
    """Whether renders have other triangles than the viewport."""
    return any(
        _levels_differ(m, render) if m.type in _SUBDIVIDERS else m.show_viewport != m.show_render
        for m in ground.modifiers
    )


def _can_be_mapped(ground: Object) -> bool:
    """Whether each place on the viewport's ground has one place on the rendered ground."""
    uneven = {m.type for m in ground.modifiers if m.show_viewport != m.show_render}
    has_copies = any(m.type in _COPIERS for m in ground.modifiers)
    return not (uneven & _AREA_CHANGERS or (ground.add_rest_position_attribute and has_copies))


def renders_other_tufts(ground: Object, render: RenderSettings) -> bool:
    """Whether a difference in subdivision moves the tufts in renders."""
    subdividers = [m for m in ground.modifiers if m.type in _SUBDIVIDERS]
    return any(_levels_differ(m, render) for m in subdividers) and not _can_be_mapped(ground)


def replace_mesh(field: Object, mesh: Mesh) -> None:
    # A copied field shares its mesh with the original, so the mesh is replaced and never edited.
    old, field.data = field.data, stamp(mesh, "field")
    if old.users == 0:
        bpy.data.meshes.remove(old)


def keep_viewport_mesh(field: Object, ground: Object, scene: Scene, is_endless: bool) -> None:
    if is_endless or not (_is_reshaped(ground, scene.render) and _can_be_mapped(ground)):
        if _TAKEN_FROM in field.data:
            replace_mesh(field, bpy.data.meshes.new(field.name))
        return
    # In these modes the evaluated mesh is not the one that the viewport will show afterwards.
    if ground.mode in EDIT_MODES:
        return
    result = evaluated(ground)
    if not result.is_evaluated:
        return
    shown = result.data
    places = attribute_array(shown, REST if REST in shown.attributes else "position")
    corners = integers_of(shown.loops, "vertex_index")
    checksum = f"{zlib.crc32(places.tobytes(), zlib.crc32(corners.tobytes())):x}"
    if field.data.get(_TAKEN_FROM) == checksum:
        return
    mesh = bpy.data.meshes.new(field.name)
    mesh.vertices.add(len(places))
    mesh.loops.add(len(corners))
    mesh.polygons.add(len(shown.polygons))
    mesh.vertices.foreach_set("co", places.ravel())
    mesh.loops.foreach_set("vertex_index", corners)
    mesh.polygons.foreach_set("loop_start", integers_of(shown.polygons, "loop_start"))
    mesh.update(calc_edges=True)
    mesh[_TAKEN_FROM] = checksum
    replace_mesh(field, mesh)
