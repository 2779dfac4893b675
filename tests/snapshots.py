"""All that a file holds, as plain values, to show that an action left no trace."""

import bpy
import numpy as np

from greensward.core.stamps import FORMAT_VERSION, role_of, version_of
from greensward.upgrades.groups import all_groups

# Derived from the rest, or a part of the screen.
_SKIPPED = {
    "rna_type", "original", "preview", "depsgraph", "tool_settings", "session_uid", "users",
    "is_evaluated", "execution_time", "node_warnings", "bound_box", "dimensions", "matrix_world",
    "matrix_local", "pixels", "has_data", "internal_links", "persistent_uid", "is_valid",
    "texspace_location", "texspace_size", "is_inactive", "is_icon_visible", "is_dirty", "tag",
    "inferred_structure_type", "display_shape", "id_data", "all_objects", "handle", "packed_files",
    "library_weak_reference", "warning_propagation", "total_vert_sel", "total_edge_sel",
    "total_face_sel", "is_simple_expression", "is_override_data_editable", "use_extra_user",
    "use_nodes", "is_library_indirect", "is_fallback_used", "is_active",
    "linear_colorspace_settings",
}  # fmt: skip
_KINDS = (
    "objects", "collections", "meshes", "curves", "lights", "cameras", "worlds", "materials",
    "node_groups", "images", "actions", "scenes",
)  # fmt: skip


def _plain(value):
    if isinstance(value, bpy.types.ID):
        return value.name_full
    if hasattr(value, "items"):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, set):
        return sorted(value)
    is_sequence = hasattr(value, "__len__") and not isinstance(value, str | bytes)
    return list(map(_plain, value)) if is_sequence else value


def _walk(struct, path, found, seen):
    if (key := (type(struct), struct.as_pointer())) in seen:
        return
    seen.add(key)
    for own in struct.bl_rna.properties:
        if own.identifier in _SKIPPED:
            continue
        value, place = getattr(struct, own.identifier), f"{path}.{own.identifier}"
        parts = enumerate(value) if own.type == "COLLECTION" else [("", value)]
        for number, part in parts:
            if isinstance(part, bpy.types.NodeTree) and part.is_embedded_data:
                _tree(part, place, found)
            elif isinstance(part, bpy.types.bpy_struct) and not isinstance(part, bpy.types.ID):
                _walk(part, f"{place}{number}", found, seen)
            else:
                found[f"{place}{number}"] = _plain(part)


def _tree(tree, path, found):
    """Quicker than a walk, since trees are most of a file."""
    for node in tree.nodes:
        values = [_plain(getattr(socket, "default_value", None)) for socket in node.inputs]
        held = [_plain(getattr(node, name, None)) for name in ("node_tree", "image")]
        found[f"{path}.{node.name}"] = [values, held]
    ends = [(x.from_node, x.from_socket, x.to_node, x.to_socket) for x in tree.links]
    found[f"{path}.links"] = sorted([end.name for end in link] for link in ends)
    if tree.animation_data:
        _walk(tree.animation_data, f"{path}.animation", found, set())


def _mesh(mesh, path, found):
    places = np.empty(len(mesh.vertices) * 3, np.float32)
    mesh.vertices.foreach_get("co", places)
    names = sorted(name for name in mesh.attributes.keys() if name[0] != ".")  # noqa: SIM118
    found[path] = [places.tobytes(), len(mesh.polygons), names, _plain(mesh.materials[:])]


def snapshot():
    bpy.context.view_layer.update()
    found = {"scene": bpy.context.scene.name}
    for kind in _KINDS:
        for block in getattr(bpy.data, kind):
            path = f"{kind}[{block.name_full}]"
            found[f"{path}.properties"] = _plain(dict(block.items()))
            if kind == "node_groups":
                # The shared ones hold no values.
                if role_of(block) not in all_groups() or version_of(block) != FORMAT_VERSION:
                    _tree(block, path, found)
            elif kind == "meshes" and not block.is_editmode:
                _mesh(block, path, found)
            elif kind == "images":
                found[path] = block.packed_file and block.packed_file.size
            elif kind != "meshes":
                _walk(block, path, found, set())
    layer = bpy.context.view_layer
    found["shown"] = sorted((o.name, o.hide_get(), o.select_get()) for o in layer.objects)
    # A render leaves this behind.
    return {path: value for path, value in found.items() if "Render Result" not in path}


def assert_unchanged(before):
    now = snapshot()
    changed = [path for path in {**before, **now} if before.get(path) != now.get(path)]
    assert not changed, [(path, before.get(path), now.get(path)) for path in changed[:5]]
