"""A level's materials: each is a program and the values of its uniforms."""

from collections.abc import Hashable, Mapping

from bpy.types import World

from ....core.color_spaces import from_working_space
from ....core.stamps import role_of
from ....shaders.sky import distance_fog
from ...description import Description
from ...level.worlds import panorama, plain_background
from ...shading.inputs import ZERO, Inputs
from ...shading.materials import INCLUDES, Twin, Twins
from ...shading.mirror import use_mirror_picture
from ...shading.tufts import TuftInputs
from ...shading.uniforms import vector
from .packing import Data, Pack, Picture
from .shaders import RESERVED, WebText, glsl_of, sky_stages

# A world of the user's own. The south lies in the middle of its panorama.
_BACKDROP = """#include "surface"
uniform vec3 backdrop_color;
uniform sampler2D backdrop : source_color, hint_default_white, filter_linear, repeat_disable;
""" + sky_stages("""
vec3 way = -TO_EYE;
vec2 place = vec2(0.5 + arctangent(-way.x, -way.y) / TAU, arccosine(way.z) * 2.0 / TAU);
showColor(backdrop_color * textureLod(backdrop, place, 0.0).rgb, 1.0);
""")


class Materials(Twins[Picture]):
    def __init__(self, description: Description, pack: Pack) -> None:
        super().__init__(description, pack, WebText, RESERVED)
        self.pack = pack
        self._materials: list[Data] = []
        self._shared: dict[Hashable, int] = {}

    def _adapt(self, inputs: Inputs) -> None:
        inputs.reads_shadow_map = True
        use_mirror_picture(inputs)
        # Fog stays in our shaders under either shading.
        inputs.stand_ins.pop(distance_fog.role, None)
        if isinstance(inputs, TuftInputs):
            inputs.start = (*inputs.start, "if (tuft.height == 0.0) { LEAVE_OUT }")

    def new(self, twin: Twin, values: Mapping[str, object] | None = None) -> int:
        """Add a material, and return its place in the level's list."""
        own = twin.values | dict(values or {})
        self._materials.append({"program": twin.shader, "values": own, "keys": twin.keys})
        return len(self._materials) - 1

    def shared(self, twin: Twin, owner: Hashable) -> int:
        """One material for all meshes that need no values of their own."""
        if (key := (owner, twin.shader, repr(twin.values))) not in self._shared:
            self._shared[key] = self.new(twin)
        return self._shared[key]

    def sky(self, world: World | None) -> int:
        inputs = Inputs(self.is_scene_shaded)
        self._adapt(inputs)
        inputs.is_shadow = ZERO
        if world and role_of(world) == "world" and (twin := self.sky_twin(world, inputs)):
            return self.new(twin)
        if (plain := plain_background(world)) is not None:
            values = {"backdrop_color": vector(from_working_space(plain))}
        else:
            picture = self.pack.texture(panorama(self.description.scene))
            values = {"backdrop_color": vector((1, 1, 1)), "backdrop": picture}
        self.shaders["backdrop"] = _BACKDROP
        self._materials.append({"program": "backdrop", "values": values, "keys": {}})
        return len(self._materials) - 1

    def data(self) -> Data:
        includes = {x.stem: x.read_text("utf-8") for x in sorted(INCLUDES.glob("*.gdshaderinc"))}
        includes["formulas"] = self.formulas
        return {
            "includes": {name: glsl_of(text) for name, text in includes.items()},
            "programs": {name: glsl_of(text) for name, text in self.shaders.items()},
            "materials": self._materials,
            "noise": self.pack.noise.number,
        }
