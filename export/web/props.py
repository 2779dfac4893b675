"""The user's own objects, as a glTF file that src/props.ts loads.

Blender lights the user's materials as real surfaces, and so does three.js. An object with any
material of ours is drawn by the level's shaders. It is in this file only if it deforms.
"""

import tempfile
from collections import defaultdict
from pathlib import Path

import bpy
import numpy as np
from bpy.types import Material, Mesh, Object, Scene

from ...blender.evaluation import depsgraph_of, evaluated, working_in
from ...blender.materials import BLENDERS_GRAY
from ...blender.motion import moving_curves
from ...core.color_spaces import rec_709
from ...core.stamps import role_of
from ...features.records import GroundRecord
from ..description import Description
from ..gltf import blenders_exporter, by_color_attribute
from ..gltf_file import GltfFile
from ..instancing import add_instances
from ..level.animation import motions_of
from ..level.axes import y_up_matrix
from ..level.solids import flattened_meshes, grounds_of, instance_key, is_drawn, materials_of
from ..level.waters import is_mirrored
from ..mesh import strip
from ..own_materials import OwnMaterials
from ..shading.materials import is_painted
from .level.materials import Materials
from .shot import pose_track
from .skins import paint_skin

# The glTF exporter's options for sampling rigs and shape keys at each frame of a scene.
_SAMPLED = {
    "export_animation_mode": "SCENE",
    "export_anim_slide_to_zero": True,
    "export_bake_animation": True,
}


def _armature_of(obj: Object) -> Object | None:
    modifiers = [x for x in obj.modifiers if x.type == "ARMATURE" and x.show_render and x.object]
    return modifiers[0].object if modifiers and obj.type == "MESH" else None


def _has_playing_shapes(obj: Object) -> bool:
    """Whether shape keys can play. They hold the vertices from before any modifier."""
    keys = obj.data.shape_keys if obj.type == "MESH" else None
    others = [x for x in obj.modifiers if x.show_render and x.type != "ARMATURE"]
    return bool(moving_curves(keys)) and not others


def _deforms(obj: Object) -> bool:
    return bool(_armature_of(obj)) or _has_playing_shapes(obj)


def _is_toon(obj: Object) -> bool:
    return any(map(role_of, materials_of(obj)))


def _own_objects(description: Description, grounds: list[Object]) -> list[Object]:
    """The props that show faces with only the user's materials, and toon props that deform."""
    materials: dict[Object, set[Material | None]] = defaultdict(set)
    for instance in depsgraph_of(description.scene).object_instances:
        if (obj := instance.object).type == "MESH" and len(obj.data.polygons):
            owner = (instance.parent or obj).original
            materials[owner].update(x and x.original for x in materials_of(obj))
    return [
        obj
        for obj in description.props
        if obj in materials and obj not in grounds and is_drawn(obj) and not role_of(obj)
        if not any(map(role_of, materials[obj]))
        or (_deforms(obj) and _is_toon(obj) and all(map(is_painted, materials[obj])))
    ]


def _add_default_material(file: GltfFile) -> None:
    """Give faces with no material Blender's gray, since glTF's default is a white metal."""
    materials = file.json.setdefault("materials", [])
    for mesh in file.json["meshes"]:
        for primitive in mesh["primitives"]:
            primitive.setdefault("material", len(materials))
    gray = {"baseColorFactor": [*BLENDERS_GRAY[:3], 1], "metallicFactor": 0, "roughnessFactor": 0.5}
    materials.append({"doubleSided": True, "pbrMetallicRoughness": gray})


class Props:
    """Use it in a scratch, and make it before the export reads evaluated data."""

    def __init__(self, materials: Materials) -> None:
        description, timeline = materials.description, materials.timeline
        self._description, self._timeline, self._materials = description, timeline, materials
        grounds = grounds_of(description)
        self.objects = _own_objects(description, grounds)
        self._motions = motions_of(self.objects, grounds, timeline, has_parents=False)
        self._hidden = {obj: timeline.samples(obj, "hide_render") for obj in self.objects}
        self._own = OwnMaterials(description.scene, "surface")
        self._toon = OwnMaterials(description.scene, "game")
        self._rigs: dict[Object, Object] = {}
        # By the name of a node or a material, what the runtime plays on it.
        self._nodes: dict[str, dict[str, object]] = {}
        self._colors: dict[str, list[list[float]]] = {}
        # By the name of a blank material, the level's material that takes its place.
        self._paints: dict[str, int] = {}
        self._placements: dict[str, np.ndarray] = {}

    def _add(self, outgoing: Scene, obj: Object, parent: Object | None = None) -> Object:
        outgoing.collection.objects.link(obj)
        obj.parent = parent
        return obj

    def _add_holder(self, outgoing: Scene, owner: Object, is_placed: bool = True) -> Object:
        """An empty that has the owner's name, place and visibility in the browser."""
        holder = self._add(outgoing, bpy.data.objects.new("Prop", None))
        poses = self._motions.get(owner, np.array(evaluated(owner).matrix_world)[None])
        hidden = self._hidden[owner]
        self._nodes[holder.name] = {
            "title": owner.name,
            "poses": pose_track(y_up_matrix(poses) if is_placed else np.identity(4)[None]),
            "hidden": [False] if hidden is None else hidden.astype(bool).tolist(),
            "castsShadow": owner.visible_shadow,
            "isMirrored": is_mirrored(owner),
        }
        return holder

    def _note_colors(self, mesh: Mesh) -> None:
        for material in filter(None, mesh.materials):
            socket = self._description.surface(material, mesh).color_socket
            if socket and (samples := self._timeline.socket_samples(socket)) is not None:
                self._timeline.note_socket(socket)
                self._colors[material.name] = rec_709(samples)[:, :3].round(4).tolist()

    def _finish(self, mesh: Mesh) -> None:
        self._note_colors(mesh)
        strip(mesh)

    def _add_rigid(self, outgoing: Scene, owners: list[Object]) -> None:
        scene = self._description.scene
        meshes = flattened_meshes(scene, set(owners), self._own, copies_all=True)
        copies: dict[tuple[Object, Mesh], list[np.ndarray]] = defaultdict(list)
        for instance in depsgraph_of(scene).object_instances:
            if mesh := meshes.get(instance_key(instance)):
                within = np.identity(4)
                if instance.is_instance and instance.matrix_world != instance.parent.matrix_world:
                    within = np.array(
                        instance.parent.matrix_world.inverted_safe() @ instance.matrix_world
                    )
                copies[(instance.parent or instance.object).original, mesh].append(within)
        parts = {}
        for mesh in {mesh for _, mesh in copies if len(mesh.polygons)}:
            self._finish(mesh)
            parts[mesh] = by_color_attribute(mesh)
        holders = {owner: self._add_holder(outgoing, owner) for owner in owners}
        for (owner, mesh), matrices in copies.items():
            for part in parts.get(mesh, ()):
                obj = self._add(outgoing, bpy.data.objects.new("Part", part), holders[owner])
                self._placements[obj.name] = np.array(matrices)

    def _rig(self, outgoing: Scene, armature: Object) -> Object:
        """A copy of an armature that goes where the armature goes, but needs no parent."""
        if armature not in self._rigs:
            rig = self._rigs[armature] = self._add(outgoing, armature.copy())
            rig.hide_viewport = False
            rig.constraints.new("COPY_TRANSFORMS").target = armature
            self._timeline.note_played(armature, "")
        return self._rigs[armature]

    def _add_deforming(self, outgoing: Scene, owner: Object) -> None:
        armature, now = _armature_of(owner), evaluated(owner).matrix_world.copy()
        obj = owner.copy()
        obj.animation_data_clear()
        obj.constraints.clear()
        obj.parent, obj.parent_type, obj.matrix_world = None, "OBJECT", now
        for modifier in [x for x in obj.modifiers if x.type == "ARMATURE"]:
            obj.modifiers.remove(modifier)
        self._add(outgoing, obj)
        if _has_playing_shapes(owner):
            mesh = owner.data.copy()
            self._timeline.note_played(owner.data.shape_keys, "key_blocks[")
        else:
            graph = depsgraph_of(outgoing)
            mesh = bpy.data.meshes.new_from_object(
                obj.evaluated_get(graph), preserve_all_data_layers=True, depsgraph=graph
            )
        own = self._toon if _is_toon(owner) else self._own
        materials = own.colored(materials_of(owner), tuple(owner.color))
        obj.modifiers.clear()
        obj.data = mesh
        for slot, material in zip(obj.material_slots, materials, strict=False):
            slot.link, slot.material = "DATA", material
        own.flatten(mesh, now)
        if own is self._toon:
            self._paints |= paint_skin(mesh, self._materials)
        self._finish(mesh)
        holder = self._add_holder(outgoing, owner, is_placed=not armature)
        if armature:
            obj.parent = obj.modifiers.new("Rig", "ARMATURE").object = self._rig(outgoing, armature)
            obj.matrix_parent_inverse = evaluated(armature).matrix_world.inverted_safe()
            # The bones place a skin, so its node takes only the rest of what a holder has.
            self._nodes[obj.name] = self._nodes.pop(holder.name) | {"poses": None}
        else:
            obj.parent = holder
            obj.matrix_basis.identity()

    def _write(self, outgoing: Scene, path: Path, has_clips: bool) -> None:
        with blenders_exporter(), working_in(outgoing):
            bpy.ops.export_scene.gltf(
                filepath=str(path),
                use_active_scene=True,
                export_current_frame=True,
                export_animations=has_clips,
                export_attributes=bool(self._paints),
                **_SAMPLED,
            )
        file = GltfFile(path)
        add_instances(file, self._placements, uses_extension=True)
        for node in file.json["nodes"]:
            if prop := self._nodes.get(node["name"]):
                node["extras"] = {"prop": prop}
        for material in file.json.get("materials", ()):
            if colors := self._colors.get(material["name"]):
                material["extras"] = {"colors": colors}
            if material["name"] in self._paints:
                material["extras"] = {"paint": self._paints[material["name"]]}
        grounds = self._description.shown(GroundRecord)
        color = grounds[0].settings["color"] if grounds else BLENDERS_GRAY
        file.json["scenes"][0]["extras"] = {"landColor": list(color)}
        _add_default_material(file)
        file.save()

    def glb(self) -> bytes:
        """The file, which is empty with no such objects. It may add materials to the level."""
        if not self.objects:
            return b""
        scene, frames = self._description.scene, self._timeline.frames
        outgoing = bpy.data.scenes.new("Props")
        outgoing.frame_start, outgoing.frame_end = frames[0], frames[-1]
        outgoing.frame_current = scene.frame_current
        outgoing.render.fps, outgoing.render.fps_base = scene.render.fps, scene.render.fps_base
        deforming = [x for x in self.objects if _deforms(x)]
        self._add_rigid(outgoing, [x for x in self.objects if x not in deforming])
        for owner in deforming:
            self._add_deforming(outgoing, owner)
        with tempfile.TemporaryDirectory() as folder:
            self._write(outgoing, path := Path(folder, "props.glb"), bool(deforming))
            return path.read_bytes()
