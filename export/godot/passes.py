"""What Godot's shaders do besides showing a material: decals, outline marks and the mirror."""

from typing import NamedTuple

from bpy.types import NodeTree

from ...shaders.light import toon_light
from ...shaders.sky import fog
from ...shaders.surface import surface
from ..shading.inputs import Inputs
from ..translation.reader import Sockets
from ..translation.values import Value, uniform

# The names that Godot's own includes and the ends of its shaders use.
NAMES = (
    *("sun_adds", "sun_part", "sunny", "own_color", "sun_light", "shade_light", "mark"),
    *("marked", "crown_mark", "is_land", "mirrored_scene", "mirror_level", "to_mirror"),
)
# The shaders of what gets no outline, and of what no mirror shows.
_LAND = ("ground", "dirt", "soil", "water", "foam", "bank", "furrows")
_UNMIRRORED = ("water", "foam", "flakes", "glow", "shafts")


class Lighting(NamedTuple):
    """A surface's color, and the light by which a decal's color is multiplied there."""

    color: Value
    in_sun: Value
    in_shade: Value


class Passes(NamedTuple):
    """What one shader does."""

    lighting: Lighting | None = None
    # Its mark for the camera that finds outlines.
    mark: Value | None = None
    declarations: tuple[str, ...] = ()
    is_mirrored: bool = False


class LightWatch:
    """Notes the stylized light on a surface while its material is read."""

    def __init__(self, inputs: Inputs) -> None:
        self.lighting: Lighting | None = None
        self._inputs, self._read_surface = inputs, inputs.stand_ins[surface.role]
        self._seen: list[Sockets] = []
        inputs.stand_ins[surface.role] = self._surface
        inputs.stand_ins[toon_light.role] = inputs.stand_ins[fog.role] = self._noted

    def _noted(self, tree: NodeTree, sockets: Sockets) -> Sockets:
        self._seen.append(self._inputs.call(tree, sockets))
        return self._seen[-1]

    def _surface(self, tree: NodeTree, sockets: Sockets) -> Sockets:
        self._seen, graph = [], self._inputs.graph
        outputs = self._read_surface(tree, sockets)
        lights = [seen["light"] for seen in self._seen if "light" in seen]
        fogs = [seen["thickness"] for seen in self._seen if "thickness" in seen]
        # Tufts and leaves are lit at one point, and would have to hand its light to their pixels.
        if len(lights) == 2 and fogs and sockets["position"] is self._inputs.position:
            clarity = graph.same("subtract", 1, fogs[0])
            in_sun, in_shade = (graph.same("multiply", light, clarity) for light in lights)
            self.lighting = Lighting(sockets["color"], in_sun, in_shade)
        return outputs


def _mark(name: str, inputs: Inputs) -> tuple[Value | None, tuple[str, ...]]:
    if name in _LAND or "tuft" in inputs.includes:
        return uniform("LAND_MARK"), ()
    if name in ("foliage", "impostor"):
        return inputs.graph.apply("crown_mark", "float", inputs.placement), ()
    if inputs.is_plain:
        # A ground of the user's may have the same shader as a prop.
        return uniform("is_land ? LAND_MARK : 0.0"), ("uniform bool is_land;",)
    return None, ()


def passes_of(
    name: str, inputs: Inputs, lighting: Lighting | None, has_outlines: bool, has_mirror: bool
) -> Passes:
    """The passes of the shader for a material's role."""
    mark, declarations = _mark(name, inputs) if has_outlines else (None, ())
    is_mirrored = has_mirror and name not in _UNMIRRORED and "tuft" not in inputs.includes
    takes_decals = inputs.is_plain or name == "ground"
    return Passes(lighting if takes_decals else None, mark, declarations, is_mirrored)
