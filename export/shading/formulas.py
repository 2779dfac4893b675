"""The formulas that the shaders in `includes` call, written from their node groups."""

from ...formulas.gusts import Gust
from ...nodes.forces.characters import push
from ...nodes.forces.drift import drift_motion
from ...nodes.plants.seasons import shed_leaves, turn_plants
from ...shaders.exported import across_row, local_gust, plant_pose, shedding, stem
from ...shaders.light import lamp
from ...shaders.mirror import mirrored_sky
from ...shaders.plants import plant_sway
from ...shaders.seasons import tuft_season
from ...shaders.solid import toon_material
from ...shaders.weather import weather_group
from ..translation.closures import BLACK, ONE
from ..translation.printer import Printer
from ..translation.reader import identifier
from ..translation.values import Source, given
from .inputs import FIXED_WEATHER, Inputs, weather_outputs
from .text import HEADER

# Each function's node group and input parameters. The group's outputs follow as parameters.
_FUNCTIONS = {
    "lamp": (lamp, "position normal place aim color cone"),
    "character_push": (push, "away force drop"),
    "stem": (stem, "bend curve along length"),
    "gust_push": (local_gust, " ".join(["root", "away", *Gust._fields])),
    "plant_pose": (plant_pose, "root random rank push eye view stiffness angle"),
    "row_profile": (across_row, "number furrows"),
    "drift_motion": (drift_motion, "chance phases fall_speed carried flutter rate"),
}


def formulas_text(printer: Printer) -> str:
    """The text of formulas.gdshaderinc, whose functions also stay in the printer.

    This may build node groups, so call it in a scratch.
    """
    # These groups are built now, since building one later would disturb the evaluated data that is
    # then being read.
    of_plants = (shedding, plant_sway, shed_leaves, turn_plants)
    for group in (*of_plants, tuft_season, toon_material, mirrored_sky):
        group.tree()
    outputs = weather_outputs(weather_group.tree())
    names = {f"weather_{name}": kind for name, kind in outputs.items() if name not in FIXED_WEATHER}
    printer.taken |= {*names, *_FUNCTIONS}
    for name, (group, parameters) in _FUNCTIONS.items():
        reader, tree = Inputs(False), group.tree()
        items = [x for x in tree.interface.items_tree if getattr(x, "in_out", "") == "INPUT"]
        kinds = {
            identifier(x.name): "vec3" if "Vector" in x.socket_type else "float" for x in items
        }
        own = {key: given(key, kinds[key], Source()) for key in parameters.split()}
        weather = reader.weather(weather_group.tree())
        # Things in the air go by the wind's strength as well as its speed.
        fixed = weather | {"wind_way": weather["air_way"], "wind_lap": weather["air_lap"]}
        fixed |= {"fps_base": ONE, "light": BLACK}
        inputs = {key: own.get(key) or fixed[key] for key in kinds}
        printer.function(name, tree.description, own, reader.call(tree, inputs))
    head = [f"// {HEADER}", "// Written from the scene's nodes.", '#include "basics.gdshaderinc"']
    uniforms = [f"uniform {kind} {name};" for name, kind in names.items()]
    uniforms = ["group_uniforms set_by_the_script;", *uniforms, "group_uniforms;"]
    return "\n\n".join(["\n".join(head), "\n".join(uniforms), *printer.functions]) + "\n"
