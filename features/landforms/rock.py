"""Gives a terrain the rock that a cliff shows."""

from bpy.types import Object

from ..ground.handle import Ground
from ..layers.handle import add_layer, layers_of
from ..terrain.land import terrain_modifier

# Rolling land stays under this slope, in degrees, so only what is drawn on it turns to rock.
_STEEP = 45
_ROCK = {"color": "#938f9e", "pattern": "rock", "texture_size": 3, "slope_min": _STEEP}


def add_rock(ground: Object) -> None:
    """Make steep land rock, unless the ground has layers already or is a mesh of the user's."""
    if terrain_modifier(ground) and not layers_of(ground):
        add_layer(ground, "Turf", {"color": Ground(ground).color, "grass": 1, "slope_max": _STEEP})
        add_layer(ground, "Rock", _ROCK | {"grass": 0})
