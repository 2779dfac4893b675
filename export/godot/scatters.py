"""A scatter as instances of its models, which sway, turn with the year and collide."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from mathutils import Matrix

from ...blender.evaluation import attribute_array, evaluated, integers_of
from ...core import attributes as names
from ...core.stamps import role_of
from ...features.records import ScatterRecord
from ...nodes.dressing import dress_plants
from ...nodes.probes import MODEL_COUNT, SHAPE
from ...nodes.seasons import shed_leaves, turn_plants
from ...settings.scatter import OWN, SCATTER
from ...shaders.exported import shedding
from ...shaders.plants import plant_sway
from ...shaders.weather import weather_group
from ..own_materials import OwnMaterials
from ..translation.closures import Color
from ..translation.reader import Sockets
from ..translation.values import Source, Value, constant, given
from .attributes import MeshInputs
from .inputs import SHADE, ZERO, setting_uniform, uniform_name
from .library import Library
from .materials import Materials
from .meshes import FACE_MEAN, Triangles, array_mesh, convex_shape
from .values import Y_UP, File, Node, Resource, color

# As plants.gd has it.
_LEAF = 4
_COLORS = (names.LEAF_COLOR, names.HIGHLIGHT_COLOR, names.BODY_COLOR)
_UNIFORMS = [
    SCATTER[name]
    for name in (
        *("leaf_color", "highlight_color", "body_color", "color_variation"),
        *("autumn_color", "late_autumn_color", "stiffness", "push_angle"),
    )
]
_SOFT, _STONY = ("bush", "fern", "reeds"), ("boulder", "log")
# Of a tree's height: where its trunk is measured, and how far up it collides.
_KNEE, _TRUNK = (0.02, 0.15), 0.5


def _stored(tree: Any, *wanted: str) -> Sockets:
    """The inputs through which a geometry group stores attributes."""
    stores = [x for x in tree.nodes if x.bl_idname == "GeometryNodeStoreNamedAttribute"]
    by_name = {node.inputs["Name"].default_value: node for node in stores}
    return {name[3:]: by_name[name].inputs["Value"] for name in wanted}


def _steps(group: Any) -> Any:
    """Of a live modifier."""
    return next(node.node_tree for node in group.tree().nodes if node.type == "GROUP")


class _PlantInputs(MeshInputs):
    """The colors and the leaves are what the scatter's own geometry groups would give."""

    includes = ("plant",)
    is_plain = False

    def __init__(self, is_scene_shaded: bool, own: dict[str, Any], *mesh: Any) -> None:
        super().__init__(is_scene_shaded, *mesh)
        self._own = {name: own[name] for name in ("seasonal", "evergreen", "root_shadows")}
        self._own["is_own"] = own["kind"] == OWN
        self.key = (*self.key, *self._own.values())
        self.placement = given("placement", "mat4", Source("OBJECT_TO_LAND"))
        self._random = given("random", "float", Source("plant_random(INSTANCE_CUSTOM)"))
        self._dressed: dict[str, Any] = {}
        self._is_gone = ZERO

    def _settings(self) -> Sockets:
        found = {x.name: setting_uniform(uniform_name("plant", x), x) for x in _UNIFORMS}
        for setting in _UNIFORMS:
            stored = color((0, 0, 0)) if setting.kind == "color" else 0.0
            self.uniforms.settings[found[setting.name].data] = (
                uniform_name("plant", setting),
                stored,
            )
        return found

    def prepare(self) -> None:
        graph, settings, own = self.graph, self._settings(), self._own
        weather = self.weather(weather_group.tree())
        tree, tuft = _steps(dress_plants), graph.apply("vec3", "vec3", self._random, 0, 0)
        named = {names.TUFT: tuft, names.SHADE: ZERO}
        found = self.inside(tree, settings, _stored(tree, *_COLORS, names.BEND), named)
        found = {
            f"gs_{name}": x if isinstance(x, Color) else Color(x, constant(1))
            for name, x in found.items()
        }
        if own["seasonal"]:
            tree, named = (
                _steps(turn_plants),
                found | settings | {"evergreen": constant(own["evergreen"])},
            )
            turned = self.inside(
                tree, {"season": weather["season"]}, _stored(tree, *_COLORS[:2]), named
            )
            for name, (rgb, alpha) in turned.items():
                before = found[f"gs_{name}"]
                found[f"gs_{name}"] = Color(
                    graph.switch(weather["has_seasons"], before.rgb, rgb), alpha
                )
        shade = SHADE if own["root_shadows"] else ZERO
        found[names.LEAF_COLOR] = found[names.LEAF_COLOR]._replace(alpha=shade)
        root = graph.apply("moved", "vec3", self.placement, (0, 0, 0))
        bend = graph.apply("pushed_plant", "vec3", root, found[names.BEND].rgb, is_costly=True)
        self._dressed = found | {names.BEND: Color(bend, self._random)}
        if own["seasonal"] and not (own["evergreen"] or own["is_own"]):
            self._shed()

    def _shed(self) -> None:
        graph, tree = self.graph, shed_leaves.tree()
        named: Sockets = {name: self.attribute(name) for name in (names.LEAF, names.TONE)}
        named["FACE"] = self.attribute(FACE_MEAN)
        if not all(named.values()):
            return
        share = self.call(shedding.tree(), {"random": self._random})["share"]
        keep = next(x for x in tree.nodes if x.bl_idname == "GeometryNodeSeparateGeometry")
        twigs = _stored(tree, names.LEAF)["leaf"]
        wanted = {"stays": keep.inputs["Selection"], "is_shed": twigs.node.inputs["Selection"]}
        found = self.inside(
            tree, {"share": graph.same("multiply", share, 1.001)}, wanted | {"twigs": twigs}, named
        )
        self._dressed[names.LEAF] = graph.mix(named[names.LEAF], found["twigs"], found["is_shed"])
        self._is_gone = graph.same("subtract", 1, found["stays"])

    def attribute(self, name: str) -> Value | Color | None:
        return self._dressed.get(name) or super().attribute(name)

    def own_position(self) -> Value:
        return given("own_position", "vec3", Source("VERTEX * mat3(Y_UP)"), self.position.rate)

    def lit_at(self, position: Value, normal: Value) -> Value:
        return self.graph.apply("crown_top", "vec3", self.placement)

    def displacement(self) -> Value:
        graph, (bend, random) = self.graph, self._dressed[names.BEND]
        swayed = self.call(plant_sway.tree(), {"bend": bend, "random": random})["displacement"]
        # A card that is gone shrinks into the root.
        root = graph.apply("moved", "vec3", self.placement, (0, 0, 0))
        return graph.mix(swayed, graph.same("subtract", root, self.position), self._is_gone)


def _sorted(roots: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """An order in which each half of a run lies together, and a heap of the runs' spheres."""
    order, spheres, runs = np.arange(len(roots)), {}, [(0, len(roots), 0)]
    for first, end, place in runs:
        points = roots[order[first:end]]
        low, high = points.min(axis=0), points.max(axis=0)
        spheres[place] = (*(low + high) / 2, np.linalg.norm(high - low) / 2)
        if end - first > _LEAF:
            order[first:end] = order[first:end][
                points[:, (high - low).argmax()].argsort(kind="stable")
            ]
            middle = (first + end) // 2
            runs += [(first, middle, place * 2 + 1), (middle, end, place * 2 + 2)]
    heap = np.zeros((max(spheres) + 1, 4), np.float32)
    heap[list(spheres)] = list(spheres.values())
    return order, heap


def _plants(matrices: np.ndarray, random: np.ndarray, library: Library) -> File:
    order, spheres = _sorted(matrices[:, :3, 3])
    custom = np.column_stack([*np.divmod(random * 1024, 1), np.zeros((len(random), 2))])
    rows = np.hstack([matrices[:, :3].reshape(-1, 12), custom])[order]
    data = {"metadata/spheres": spheres.ravel(), "metadata/buffer": rows.ravel()}
    return library.add("plants", Resource("Resource", data))


def _shape(settings: dict[str, Any], points: np.ndarray, library: Library) -> File | None:
    """From the points of a model's bark or stone."""
    if settings["kind"] in _SOFT or not len(points):
        return None
    is_low = settings["kind"] == OWN and settings["height"] < 3
    if settings["kind"] in _STONY or is_low:
        # What is lower than a step would only trip a character.
        return library.add("shape", convex_shape(points)) if settings["height"] >= 0.4 else None
    ring = points[(points[:, 1] > _KNEE[0]) & (points[:, 1] < _KNEE[1])]
    ring = ring if len(ring) > 2 else points[points[:, 1] < _KNEE[1]]
    ends = [ring * (1, 0, 1) + (0, height, 0) for height in (-0.05, _TRUNK)]
    return library.add("shape", convex_shape(np.concatenate(ends))) if len(ring) > 2 else None


def _variant_nodes(
    plants: ScatterRecord, geometry: Any, library: Library, materials: Materials
) -> Iterator[Node]:
    points, mesh, settings = geometry.pointcloud, geometry.mesh, plants.settings
    if points is None or not len(points.points) or mesh is None or not len(mesh.polygons):
        return
    own_materials = OwnMaterials(materials.description.scene, "color")
    mesh = own_materials.flattened(mesh, Matrix.Scale(settings["height"], 4))
    placements = np.empty((len(points.points), 4, 4), np.float32)
    points.attributes[names.PLACEMENT].data.foreach_get("value", placements.ravel())
    matrices = Y_UP @ placements.swapaxes(1, 2) @ Y_UP.T
    variants = integers_of(points.attributes[names.VARIANT].data, "value")
    count, triangles = int(attribute_array(points, MODEL_COUNT)[0]), Triangles(mesh)
    owners, own = triangles.numbers(SHAPE), [*mesh.materials, None]
    # The user's objects have tiers only if they are named as levels of detail.
    tiers = range(3 if settings["lod"] and owners.max() >= count else 1)
    values = {uniform_name("plant", x): x.stored(settings[x.name]) for x in _UNIFORMS}
    values |= {
        uniform_name("plant", x): color(settings[x.name]) for x in _UNIFORMS if x.kind == "color"
    }
    twins, paints = {}, {}
    for slot in np.unique(triangles.slots).tolist():
        inputs = partial(
            _PlantInputs, materials.is_scene_shaded, settings, triangles, triangles.slots == slot
        )
        twins[slot] = materials.twin(own[slot], mesh, inputs)
        paints[slot] = materials.new(twins[slot], **values, plant_height=settings["height"])
    is_leafy = np.isin(triangles.slots, [x for x in twins if role_of(own[x]) == "foliage"])
    for variant in np.unique(variants).tolist():
        chosen, faces = variants == variant, [owners == tier * count + variant for tier in tiers]
        slots = np.unique(triangles.slots[np.any(faces, axis=0)]).tolist()
        if not faces[0].any():
            continue

        def model(faces: np.ndarray, slot: int) -> File | None:
            faces = faces & (triangles.slots == slot)
            surfaces = [triangles.surface(faces, twins[slot].channels)] if faces.any() else []
            return library.add("mesh", array_mesh(surfaces)) if surfaces else None

        corners = triangles.positions(triangles.corners[np.any(faces, axis=0)].ravel())
        size = np.linalg.norm(matrices[chosen, :3, :3], axis=1).max()
        body = triangles.positions(triangles.corners[faces[0] & ~is_leafy].ravel())
        properties = {
            "script": File("Script", "plants.gd"),
            "materials": [paints[slot] for slot in slots],
            "cast_shadows": bool(plants.object.visible_shadow),
            "tiers": [[model(tier, slot) for slot in slots] for tier in faces],
            "plants": _plants(
                matrices[chosen], attribute_array(points, names.TUFT)[chosen, 0], library
            ),
            "detail_distance": settings["detail_distance"] * settings["lod"],
            "margin": float(np.linalg.norm(corners, axis=1).max() * size * 1.3),
            "shape": _shape(settings, body, library),
        }
        yield Node("Shape", "Node3D", properties)


def scatter_node(plants: ScatterRecord, library: Library, materials: Materials) -> Node:
    """It adds a probe, and so belongs in a scratch."""
    geometry = evaluated(plants.new_model_probe()).evaluated_geometry()
    children = list(_variant_nodes(plants, geometry, library, materials))
    return Node(plants.object.name, "Node3D", children=children)
