"""One description of a scene, gathered from the features, for the glTF, Godot and bake writers."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field

from bpy.types import Image, Material, Mesh, Node, NodeSocket, Object, Scene

from ..blender.actions import action, hooks
from ..blender.evaluation import depsgraph_of, reveal, world_positions
from ..blender.lights import lamps_of, lights_of
from ..blender.lists import rendered_objects
from ..blender.materials import (
    BLENDERS_GRAY,
    color_attribute_of,
    has_patterned_glow,
    image_node,
    paint_of,
    upstream,
    uv_map_of,
)
from ..blender.transactions import borrowed, until_release
from ..core.attributes import FARTHEST
from ..core.color_spaces import from_working_space
from ..core.errors import GreenswardError
from ..core.found import Found
from ..core.stamps import role_of
from ..features.catalog import FEATURES
from ..features.ground_groups import look_of
from ..features.records import (
    CharacterRecord,
    FieldRecord,
    GroundRecord,
    GustRecord,
    Record,
    SoilRecord,
    WaterRecord,
    WeatherRecord,
)
from ..features.weather.handle import stylized
from .optics import Optics, is_blended, optics_of

_SOLIDS = ("MESH", "CURVE", "SURFACE", "FONT", "META", "CURVES")


@dataclass(frozen=True)
class Surface:
    """What colors a material on a mesh, whoever made it."""

    kind: str  # "ground", "dirt", "soil", "water", "plant", or "prop" for any other
    ground: GroundRecord | None = None
    water: WaterRecord | None = None
    color: tuple[float, ...] = BLENDERS_GRAY
    color_socket: NodeSocket | None = None  # where a plain color is stored
    image: Image | None = None
    uv_map: str = ""
    attribute: str = ""
    has_sharp_pixels: bool = False
    is_cut_out: bool = False
    is_glowing: bool = False
    # The light that a Principled BSDF emits beside its color.
    emission: tuple[float, ...] = (0, 0, 0)
    optics: Optics = Optics()
    is_blended: bool = False


def _emission_of(shader: Node) -> tuple[float, ...]:
    if shader.type != "BSDF_PRINCIPLED" or has_patterned_glow(shader):
        return (0, 0, 0)
    color, strength = (shader.inputs[f"Emission {x}"].default_value for x in ("Color", "Strength"))
    return tuple(channel * strength for channel in from_working_space(color))


def _painted(material: Material | None, mesh: Mesh) -> Surface:
    paint = paint_of(material)
    nodes = paint.nodes
    texture, attribute = image_node(nodes), color_attribute_of(nodes, mesh)
    flat = [node.outputs[0] for node in nodes if node.type == "RGB"]
    flat += [socket for socket in paint.colors if socket.type == "RGBA"]
    color = flat[0].default_value if flat else material.diffuse_color if material else BLENDERS_GRAY
    optics = optics_of(paint)
    # All images of a plain material read the same UVs.
    placed = texture or (image_node(upstream(*paint.color.node.inputs)) if paint.colors else None)
    return Surface(
        "prop",
        color=(1, 1, 1) if texture or attribute else from_working_space(color),
        color_socket=None if texture or attribute else next(iter(flat), None),
        image=texture and texture.image,
        uv_map=uv_map_of(placed, mesh) if placed else "",
        attribute=attribute,
        has_sharp_pixels=bool(placed and placed.interpolation == "Closest"),
        is_cut_out=bool(texture and texture.outputs["Alpha"].is_linked),
        is_glowing=paint.is_glowing,
        emission=_emission_of(paint.color.node) if paint.colors else (0, 0, 0),
        optics=optics,
        is_blended=is_blended(paint, optics),
    )


@dataclass
class Description:
    scene: Scene
    records: list[Record]
    # The objects that render, and those among them that no record claims.
    rendered: list[Object]
    props: list[Object] = field(default_factory=list)
    lamps: list[Object] = field(default_factory=list)

    def all[T: Record](self, kind: type[T], obj: Object | None = None) -> list[T]:
        """The records of a kind, whether they render or not. With an object, only its own."""
        return [
            record
            for record in self.records
            if isinstance(record, kind) and obj in (None, record.object)
        ]

    def shown[T: Record](self, kind: type[T]) -> list[T]:
        return [record for record in self.all(kind) if record.object in self.rendered]

    def soils(self, ground: Object) -> list[Object]:
        """The sheets of the regions that render on a ground."""
        return [record.object for record in self.shown(SoilRecord) if record.ground == ground]

    @property
    def weather(self) -> WeatherRecord:
        return self.all(WeatherRecord)[0]

    def surface(self, material: Material | None, mesh: Found[Mesh]) -> Surface:
        material = material and material.original
        role, look = role_of(material), look_of(material)
        ground = next((record for record in self.all(GroundRecord) if record.look == look), None)
        if role in ("ground", "dirt", "plant") and ground:
            return Surface(role, ground)
        if role == "soil":
            return Surface(role)
        water = next(
            (record for record in self.all(WaterRecord) if record.material == material), None
        )
        return Surface("water", water=water) if water else _painted(material, mesh)


def _as_rendered(objects: list[Object]) -> None:
    """Show each modifier in the viewport if it is on in renders, until the transaction ends."""
    for obj in objects:
        for modifier in obj.modifiers:
            until_release(borrowed(modifier, show_viewport=modifier.show_render))


@contextmanager
def described(
    scene: Scene, *subjects: Object, keeps_shading: bool = False
) -> Iterator[Description]:
    """Describe a scene.

    While the context is open, the subjects are evaluated as they render. With no subjects, that
    goes for all objects that render. This is an action, so an older file is upgraded first. Unless
    `keeps_shading`, the shading is stylized, as bakes need.
    """
    hooks.sample(scene)
    with nullcontext() if keeps_shading else stylized(scene), action():
        depsgraph_of(scene)  # Lets the upkeep catch up.
        records = [record for feature in FEATURES for record in feature.describe(scene)]
        rendered = [obj for obj in rendered_objects(scene) if not obj.hide_render]
        claimed = {record.object for record in records if record.claims_object}
        solids = [obj for obj in rendered if obj.type in _SOLIDS or obj.instance_collection]
        lights = lights_of(scene)
        description = Description(
            scene,
            records,
            rendered,
            [obj for obj in solids if obj not in claimed],
            lamps_of(lights),
        )
        others = [
            *lights,
            *(record.object for record in description.all(CharacterRecord)),
            *(record.object for record in description.all(GustRecord)),
            scene.camera,
        ]
        needed = [*(subjects or rendered), *filter(None, others)]
        grounds = [
            record.ground for record in description.all(FieldRecord) if record.object in needed
        ]
        _as_rendered(needed + grounds)
        reveal(needed + grounds, scene)
        for obj in needed + grounds:
            if obj.type == "MESH" and not (abs(world_positions(obj)) < FARTHEST).all():
                raise GreenswardError(
                    f"{obj.name!r} has a vertex that is infinite or not a number: delete it"
                )
        yield description
