"""Objects: their scenes, their collections, and adding and removing ours."""

import bpy
from bpy.types import ID, Collection, Material, MaterialSlot, Object, Scene
from mathutils import Matrix

from ..core.errors import GreenswardError
from ..core.found import Found
from ..core.stamps import stamp
from .blocks import exists
from .lists import is_list
from .transactions import assign, check_editable, link, on_commit, on_undo

# The names of all constraints that keep an object on the ground start with this.
ON_GROUND = "Stay on Ground"


def scene_of(obj: Object) -> Scene:
    """The current scene if the object is in it, and otherwise the object's first scene."""
    scenes = obj.users_scene
    if not scenes:
        raise GreenswardError(f"{obj.name!r} is in no scene: link it to a collection of one first")
    return bpy.context.scene if bpy.context.scene in scenes else scenes[0]


def is_in_file(obj: bpy.types.Object | None) -> bool:
    """Whether the user still has an object, if only in a collection that no scene shows.

    A deleted object lives on while our data points at it, but it is in none of the user's
    collections.
    """
    found: Found[Object] = obj
    return bool(found and (found.use_fake_user or not all(map(is_list, found.users_collection))))


def parented_matrix(obj: Object) -> Matrix:
    """An object's world matrix from its own transform and its parents', without constraints.

    Blender updates `matrix_world` only on the next evaluation, and never for a hidden object.
    """
    above = parented_matrix(obj.parent) @ obj.matrix_parent_inverse if obj.parent else Matrix()
    return above @ obj.matrix_basis


def checked_object(value: object, what: str) -> Object:
    """The object that was given, or the object of a handle. It must be in a scene."""
    try:
        obj = getattr(value, "object", value)
        if not isinstance(obj, bpy.types.Object):
            raise GreenswardError(f"The {what} must be a Blender object, not {value!r:.60}")
        scene_of(obj)
    except ReferenceError:
        raise GreenswardError(f"The {what} was deleted: give an object that exists") from None
    return obj


def checked_scene(scene: Scene | None) -> Scene:
    """The scene that was given, or else the current one."""
    if scene is None:
        return bpy.context.scene
    if not isinstance(scene, bpy.types.Scene):
        raise GreenswardError(f"The scene must be a Blender scene, not {scene!r:.60}")
    if not exists(scene):
        raise GreenswardError("The scene was deleted: give one that exists")
    return scene


def new_object(
    name: str, role: str, collection: Collection | None = None, data: ID | None = None
) -> Object:
    """A new, stamped object. It gets an empty mesh unless it is given data."""
    obj = stamp(bpy.data.objects.new(name, stamp(data or bpy.data.meshes.new(name), role)), role)
    if collection is not None:
        link(collection.objects, obj)
    return obj


def home_collection(obj: Object) -> Collection:
    """The collection for a new object that belongs with this one."""
    scene = scene_of(obj)
    own = [scene.collection, *scene.collection.children_recursive]
    usable = (c for c in obj.users_collection if c in own and not (c.library or c.override_library))
    return next((c for c in usable if not is_list(c)), scene.collection)


def remove_object(obj: Object) -> None:
    """Remove an object when the transaction commits.

    An object in a linked collection is refused, since the collection would bring it back on
    reopening.
    """
    for collection in obj.users_collection:
        check_editable(collection)
    on_commit(bpy.data.objects.remove, obj)


def keep_on_ground(obj: Object, ground: Object) -> None:
    """Hold an object on the ground with a constraint, which works without the add-on."""
    drop = obj.constraints.new("SHRINKWRAP")
    on_undo(lambda: exists(obj) and obj.constraints.remove(drop))
    drop.name, drop.target, drop.shrinkwrap_type = ON_GROUND, ground, "PROJECT"
    drop.project_axis, drop.project_axis_space, drop.use_project_opposite = "NEG_Z", "WORLD", True


def set_material(slot: MaterialSlot, material: Material) -> None:
    """Set a slot's material on the object, so that the mesh and its other users keep theirs."""
    assign(slot, link="OBJECT")
    assign(slot, material=material)


def ensure_material_slot(obj: Object) -> None:
    if not obj.material_slots:
        check_editable(obj.data)
        obj.data.materials.append(None)
        on_undo(lambda: obj.data.materials.clear())


def replace_material(slot: MaterialSlot, material: Material) -> None:
    """Set a slot's material on the mesh, or on the object if the mesh is shared."""
    if slot.id_data.data.users > 1:
        slot.link = "OBJECT"
    slot.material = material


def cameras_of(scene: Scene) -> list[Object]:
    """The cameras that a scene may look through."""
    objects = (scene.camera, *(marker.camera for marker in scene.timeline_markers))
    return [obj for obj in dict.fromkeys(objects) if obj and obj.type == "CAMERA"]
