"""Any mesh as a ground: the look that it shares with its grass."""

from pathlib import Path
from typing import Any

import bpy

from ..core.blocks import atomic, purge_unused
from ..core.errors import GreenswardError
from ..core.setting import Setting
from ..core.stamps import role_of
from ..formats.palettes import read_palette
from ..nodes.masks import new_rules
from ..settings.ground import GROUND, PATCH_COUNT
from ..shaders.ground import new_look
from ..shaders.solid import new_ground_material
from . import layers, watcher
from .handle import ObjectHandle
from .layers import LOOK, RULES, Layer
from .lookup import checked_object, evaluated, scene_of
from .slots import Slot, node_slot


def is_ground(obj: Any) -> bool:
    return obj is not None and obj.get(LOOK) is not None and obj.get(RULES) is not None


def checked_ground(value: Any) -> Any:
    obj = checked_object(value, "ground")
    if role_of(obj) == "grass":
        raise GreenswardError(f"{obj.name!r} is grass, not a ground: give the mesh under it")
    if obj.type != "MESH":
        raise GreenswardError(
            f"The ground {obj.name!r} is a {obj.type.lower()}, not a mesh: "
            "give a mesh, or convert it to one"
        )
    if obj.library:
        raise GreenswardError(f"The ground {obj.name!r} is linked: make it local first")
    if not len(evaluated(obj).data.polygons):
        raise GreenswardError(
            f"The ground {obj.name!r} has no faces: fill it, or give another mesh"
        )
    return obj


def make_ground(obj: Any) -> None:
    if not is_ground(obj):
        look, rules = new_look(), new_rules()
        obj[LOOK], obj[RULES] = look, rules
        layers.rewire(obj)


def release_ground(obj: Any) -> None:
    """Take the look off a mesh of the user's, if no material shows it and it has no layers."""
    is_theirs = is_ground(obj) and role_of(obj) != "terrain"
    if is_theirs and obj[LOOK].users == 1 and not layers.layers_of(obj):
        del obj[LOOK], obj[RULES]


def ground_slot(obj: Any, setting: Setting) -> Slot:
    # What decides where grass grows lives on the geometry side, so that a color rebuilds nothing.
    return node_slot(obj.get(RULES if setting.home == "Blending" else LOOK), setting.home, setting)


def show_look(material: Any, look: Any) -> None:
    """Point one of our materials at a ground's look."""
    node = material.node_tree.nodes.get("Ground") if role_of(material) else None
    if node and node.node_tree != look:
        node.node_tree = look


class Ground(ObjectHandle):
    """The colors and layers of a ground, which all its fields share."""

    _SETTINGS = GROUND

    def _slot(self, setting: Setting) -> Slot:
        return ground_slot(self.object, setting)

    @property
    def layers(self) -> list[Layer]:
        return layers.layers_of(self.object)

    def add_layer(self, name: str = "Layer", **settings: Any) -> Layer:
        """Add a layer at the end. Common names such as rock or snow get a fitting look."""
        return layers.add_layer(self.object, name, settings)

    def load_palette(self, path: str | Path) -> None:
        """Color the ground and its patches from a .gpl or .hex palette.

        A short palette is used in its order. From a longer one come the colors nearest to the
        present ones, so that grass stays grass.
        """
        palette = read_palette(bpy.path.abspath(str(path)))
        names = ["color", *(f"patch_{n + 1}_color" for n in range(PATCH_COUNT))]
        if len(palette) <= len(names):
            self.update(**{name: palette[n % len(palette)] for n, name in enumerate(names)})
            return
        chosen = {}
        for name in names:
            chosen[name] = min(palette, key=lambda c, n=name: _difference(c, getattr(self, n)))
            palette.remove(chosen[name])
        self.update(**chosen)

    def apply_material(self) -> None:
        """Replace the mesh's materials with the ground material that matches its grass."""
        obj = self.object
        material = new_ground_material(obj[LOOK])
        if not obj.material_slots:
            obj.data.materials.append(None)
        for slot in obj.material_slots:
            # On the object, so that the mesh and its other users keep what they had.
            slot.link = "OBJECT"
            slot.material = material
        purge_unused()
        watcher.refresh(scene_of(obj))


def _difference(a: tuple[float, ...], b: tuple[float, ...]) -> float:
    """Roughly as the eye has it, with hue counting for more than brightness."""
    red, green, blue = (x**0.45 - y**0.45 for x, y in zip(a, b, strict=True))
    return (red + green + blue) ** 2 / 9 + (red - green) ** 2 + (blue - green) ** 2


def ground(obj: Any) -> Ground:
    """The colors and layers of any mesh. It gets the default look if it has none."""
    obj = checked_ground(obj)
    with atomic():
        make_ground(obj)
    watcher.start(scene_of(obj))
    return Ground(obj)


def load_layers(obj: Any, path: str | Path) -> list[Layer]:
    """Replace a ground's layers with those of a layer script."""
    obj = checked_ground(obj)
    with atomic():
        loaded = layers.read_script(path)
    return layers.replace_layers(ground(obj).object, loaded)


def save_layers(obj: Any, path: str | Path) -> None:
    """Write a ground's layers as a layer script."""
    layers.write_script(_layered(obj), Path(bpy.path.abspath(str(path))))


def layer_weights(obj: Any) -> dict[str, Any]:
    """Each layer's weight at every vertex of the evaluated ground. They sum to 1."""
    return layers.weights(_layered(obj))


def _layered(value: Any) -> Any:
    obj = checked_ground(value)
    if not (is_ground(obj) and layers.layers_of(obj)):
        raise GreenswardError(f"{obj.name!r} has no layers: add or load some first")
    return obj
