"""A ground's colors, its material and its layers."""

from pathlib import Path
from typing import Any

import numpy as np
from bpy.types import ID, Object

from ...art.color_roles import Repainter, cast_roles
from ...blender.actions import action, after_upkeep, request_purge, request_upkeep
from ...blender.blocks import exists, purge_unused
from ...blender.evaluation import has_faces, world_corners
from ...blender.file_paths import checked_path
from ...blender.objects import checked_object, ensure_material_slot, scene_of, set_material
from ...blender.slots import Slot, node_slot
from ...blender.transactions import set_property
from ...core.errors import GreenswardError
from ...core.setting import Setting
from ...core.stamps import role_of
from ...formats.paintings import even_swatches
from ...formats.palettes import read_palette
from ...nodes.field.masks import new_rules
from ...settings.ground import GROUND, PATCH_COUNT
from ...shaders.ground import new_look
from ...shaders.solid import new_ground_material
from ..ground_groups import LOOK, MIX_KEY, RULES, is_ground, is_planted, is_rooted
from ..handle import ObjectHandle
from ..layers.chain import rewire
from ..layers.handle import Layer, add_layer, layers_of, replace_layers, weights
from ..layers.scripts import read_script, write_script
from ..levels import LEVEL

_SMALL_LAND = 30.0


def checked_ground(value: object) -> Object:
    obj = checked_object(value, "ground")
    if is_rooted(obj):
        what = "grass" if role_of(obj) == "grass" else "a plant"
        raise GreenswardError(f"{obj.name!r} is {what}, not a ground: give the mesh under it")
    if obj.type != "MESH":
        raise GreenswardError(
            f"The ground {obj.name!r} is a {obj.type.lower()}, not a mesh: "
            "give a mesh, or convert it to one"
        )
    if not has_faces(obj):
        raise GreenswardError(
            f"The ground {obj.name!r} has no faces: fill it, or give another mesh"
        )
    return obj


def fitted_look(width: float) -> dict[str, float]:
    """The settings of a new ground that follow its width in meters.

    Small land has no far part, and far grass would set its ground apart from its tufts.
    """
    return {"far_grass": 0.0} if width < _SMALL_LAND else {}


def make_ground(obj: Object) -> None:
    """Give a mesh its look and rules if it has none, before something is built on it."""
    if obj.library:
        raise GreenswardError(f"The ground {obj.name!r} is linked: make it local first")
    if not is_ground(obj):
        set_property(obj, LOOK, new_look())
        set_property(obj, RULES, new_rules())
        rewire(obj)
        if role_of(obj) != "terrain":
            Ground(obj).update(**fitted_look(np.ptp(world_corners(obj), axis=0).max()))
    request_upkeep(scene_of(obj), needs_weather=True)


def release_ground(obj: Object) -> None:
    """Take the look off the user's mesh, if no material shows it and it has no layers or plants."""

    def release() -> None:
        purge_unused()
        is_theirs = exists(obj) and is_ground(obj) and role_of(obj) != "terrain"
        if (
            is_theirs
            and obj[LOOK].users == 1
            and not (obj.library or layers_of(obj) or is_planted(obj))
        ):
            del obj[LOOK], obj[RULES]
            obj.pop(LEVEL, None)
            obj.pop(MIX_KEY, None)

    after_upkeep(release)
    request_purge()


def ground_slot(obj: Object, setting: Setting) -> Slot:
    # Settings that decide where grass grows live in the geometry group, and colors live in the
    # shader group, so that changing a color rebuilds no geometry.
    return node_slot(obj.get(RULES if setting.home == "Blending" else LOOK), setting.home, setting)


class Ground(ObjectHandle):
    """The colors and layers of a ground, which all its fields share."""

    _SETTINGS = GROUND

    @property
    def _block(self) -> ID:
        return self.object.get(LOOK) or self.object

    def _slot(self, setting: Setting) -> Slot:
        return ground_slot(self.object, setting)

    def _changed(self, values: dict[str, Any]) -> None:
        # These add or remove the scene's water effects.
        if values.keys() & {"reflection", "water"}:
            request_upkeep(scene_of(self.object))

    @property
    def _with_look(self) -> Object:
        if not is_ground(self.object):
            raise self._gone()
        return self.object

    @property
    def layers(self) -> list[Layer]:
        return layers_of(self._with_look)

    @action()
    def add_layer(self, name: str = "Layer", **settings: Any) -> Layer:
        """Add a layer at the end. Common names such as rock or snow get a fitting look."""
        return add_layer(self._with_look, name, settings)

    @action()
    def load_palette(self, path: str | Path) -> None:
        """Color only this ground and its patches from a palette file.

        A short palette is used in its order. A longer one gives its light and dark grass.
        """
        palette = read_palette(checked_path(path))
        names = ["color", *(f"patch_{n + 1}_color" for n in range(PATCH_COUNT))]
        if len(palette) <= len(names):
            self.update(**{name: palette[n % len(palette)] for n, name in enumerate(names)})
            return
        paint = Repainter(cast_roles(even_swatches(np.array(palette))), palette).repaint
        self.update(**{name: paint(getattr(self, name), ("grass",)) for name in names})

    @action()
    def apply_material(self) -> None:
        """Replace the mesh's materials with the ground material that matches its grass."""
        obj = self._with_look
        material = new_ground_material(obj[LOOK])
        ensure_material_slot(obj)
        for slot in obj.material_slots:
            set_material(slot, material)
        request_upkeep(scene_of(obj))
        request_purge()


@action()
def ground(obj: Object | ObjectHandle) -> Ground:
    """The colors and layers of any mesh. It gets the default look if it has none."""
    obj = checked_ground(obj)
    make_ground(obj)
    return Ground(obj)


@action()
def load_layers(obj: Object | ObjectHandle, path: str | Path) -> list[Layer]:
    """Replace a ground's layers with those of a layer script."""
    obj, loaded = checked_ground(obj), read_script(checked_path(path))
    return replace_layers(ground(obj).object, loaded)


@action()
def save_layers(obj: Object | ObjectHandle, path: str | Path) -> None:
    """Write a ground's layers as a layer script."""
    write_script(_layered(obj), checked_path(path))


@action()
def layer_weights(obj: Object | ObjectHandle) -> dict[str, np.ndarray]:
    """Each layer's weight at every vertex of the evaluated ground. They sum to 1."""
    return weights(_layered(obj))


def _layered(value: object) -> Object:
    obj = checked_ground(value)
    if not (is_ground(obj) and layers_of(obj)):
        raise GreenswardError(f"{obj.name!r} has no layers: add or load some first")
    return obj
