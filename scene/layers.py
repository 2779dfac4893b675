"""Ground layers. Each is a node in the ground's geometry group and one in its shader group."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from ..core.attributes import LAYER as LAYER_ATTRIBUTE
from ..core.blocks import atomic, purge_unused
from ..core.errors import GreenswardError
from ..core.layout import lay_out
from ..core.setting import Setting, snake
from ..core.stamps import role_of, with_role
from ..core.trees import building
from ..formats import layer_script, layer_types
from ..formats.images import write_image
from ..formats.layer_types import MAX_LAYERS
from ..nodes import masks
from ..nodes.probes import layer_probe
from ..nodes.scatter import scatter
from ..settings.ground import BLENDING, CONDITIONS, LAYER, RULE
from ..shaders import ground as shading
from . import watcher
from .drivers import drive, undrive
from .handle import Handle, checked
from .images import SOURCE, pixels_of
from .lookup import attribute_array, evaluated, home_collection, new_object, scene_of
from .modifiers import add_modifier, input_of, modifier_of, modifiers_of, set_inputs
from .slots import Slot, node_slot

# A ground object's own two node groups.
LOOK, RULES = "gs_look", "gs_rules"
# Blender cuts the names of attributes short.
_MAX_NAME_BYTES = 48
# A range of bearings may run backward, through north.
_ORDERED = [name for name in CONDITIONS if name != "exposure"]
_NODE_SUFFIXES = {"rule": "", "paint": "", "texture": " Texture", "projection": " Projection"}


class Layer(Handle):
    """One layer of a ground."""

    _SETTINGS = LAYER

    def __init__(self, ground: Any, key: str) -> None:
        self._ground, self._key = ground, key

    def _slot(self, setting: Setting) -> Slot:
        tree = self._ground[RULES if setting.home == "rule" else LOOK]
        return node_slot(tree, self._key + _NODE_SUFFIXES[setting.home], setting)

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        check_ranges(values, _ORDERED)
        return with_conditions_on(values)

    def _changed(self, values: dict[str, Any]) -> None:
        link_textures(self._ground)

    @property
    def _node(self) -> Any:
        if self._key not in self._ground[RULES].nodes:
            raise GreenswardError("This layer was removed: take one from the ground's layers")
        return self._ground[RULES].nodes[self._key]

    @property
    def name(self) -> str:
        return self._node.inputs["Name"].default_value

    @name.setter
    def name(self, name: str) -> None:
        if name != self.name:
            _free_name(self._ground, name)
            for mask in _masks_of(self._ground, self.name):
                set_inputs(mask, {"Layer": name})
            self._node.inputs["Name"].default_value = name

    def move(self, index: int) -> None:
        """Put the layer at a place in the list, counted from 0."""
        keys = [key for key in _keys(self._ground) if key != self._node.name]
        keys.insert(index, self._key)
        rewire(self._ground, keys)

    def remove(self) -> None:
        _remove_nodes(self._ground, self._node.name)
        rewire(self._ground)
        watcher.refresh(scene_of(self._ground))
        purge_unused()

    def __repr__(self) -> str:
        return f"<Layer {self.name!r}>"


def with_conditions_on(values: dict[str, Any]) -> dict[str, Any]:
    """Giving a condition's range also turns it on."""
    ranged = [name for name in CONDITIONS if {f"{name}_min", f"{name}_max"} & set(values)]
    return dict.fromkeys(ranged, True) | values


def check_ranges(values: dict[str, Any], names: Iterable[str]) -> None:
    for name in names:
        low, high = values.get(f"{name}_min"), values.get(f"{name}_max")
        if low is not None and high is not None and low > high:
            raise GreenswardError(f"{name}_min {low:g} is above {name}_max {high:g}: swap them")


def _open_ended(values: dict[str, Any]) -> dict[str, Any]:
    """A minimum alone, past the usual maximum, means "from here up"."""
    implied: dict[str, Any] = {}
    for name in _ORDERED:
        low, high = values.get(f"{name}_min"), f"{name}_max"
        if low is not None and high not in values and low >= LAYER[high].default:
            implied |= {high: low, f"{name}_and_above": True}
    return implied | values


def _masks_of(ground: Any, name: str) -> Iterator[Any]:
    """The mask modifiers that read a layer."""
    for field in with_role(bpy.data.objects, "field"):
        first = modifier_of(field, scatter.role)
        if first and input_of(first, "Ground").value == ground:
            stages = modifiers_of(field, masks.mask.role)
            yield from (mask for mask in stages if input_of(mask, "Layer").value == name)


def _keys(ground: Any) -> list[str]:
    nodes = [n for n in ground[RULES].nodes if n.type == "GROUP"]
    nodes = [node for node in nodes if role_of(node.node_tree) == masks.layer.role]
    return [node.name for node in sorted(nodes, key=lambda n: n.inputs["Number"].default_value)]


def layers_of(ground: Any) -> list[Layer]:
    return [Layer(ground, key) for key in _keys(ground)]


def _checked_name(name: Any) -> str:
    if not (isinstance(name, str) and name.strip()):
        raise GreenswardError(f"A layer cannot be named {name!r}: give it some text")
    if len(name.encode(errors="replace")) > _MAX_NAME_BYTES or not name.isprintable():
        raise GreenswardError(
            f"A layer cannot be named {name!r:.60}: give one line of up to {_MAX_NAME_BYTES} bytes"
        )
    return name


def _free_name(ground: Any, name: Any) -> str:
    if _checked_name(name) in [layer.name for layer in layers_of(ground)]:
        raise GreenswardError(f"{ground.name!r} has a layer named {name!r}: pick another name")
    return name


def _mirror(ground: Any, node_name: str, settings: Any) -> None:
    """Drive a shader node's inputs from its twin in the geometry group."""
    rules, look = ground[RULES], ground[LOOK]
    for setting in settings:
        source, target = (t.nodes[node_name].inputs[setting.socket] for t in (rules, look))
        target.default_value = source.default_value
        path = source.path_from_id("default_value")
        drive(look, target.path_from_id("default_value"), a=(rules, path))


def _chain(tree: Any, keys: list[str], carried: tuple[str, ...]) -> None:
    site, previous = tree.nodes["Blending"], None
    for number, node in enumerate([*(tree.nodes[key] for key in keys), tree.nodes["Mix Layers"]]):
        if "Number" in node.inputs:
            node.inputs["Number"].default_value = number + 1
            for name in ("Form", "Land", "Edges"):
                tree.links.new(site.outputs[name], node.inputs[name])
        for name in carried:
            for link in node.inputs[name].links:
                tree.links.remove(link)
            if previous:
                tree.links.new(previous.outputs[name], node.inputs[name])
            elif name == "Points":
                tree.links.new(site.outputs[name], node.inputs[name])
        previous = node
    lay_out(tree)


def rewire(ground: Any, keys: list[str] | None = None) -> None:
    """Link the layers in order, and drive the shader side from the geometry side."""
    keys = _keys(ground) if keys is None else keys
    _chain(ground[RULES], keys, ("Points", "Sums"))
    _chain(ground[LOOK], keys, ("Colors", "Sums"))
    _mirror(ground, "Blending", [setting for setting in BLENDING if setting.home == "Blending"])
    for key in keys:
        _mirror(ground, key, RULE)


def link_textures(ground: Any) -> None:
    look = ground[LOOK]
    for key in _keys(ground):
        texture, color = look.nodes[f"{key} Texture"], look.nodes[key].inputs["Color"]
        if texture.image and not color.is_linked:
            look.links.new(texture.outputs["Color"], color)
        elif not texture.image and color.is_linked and color.links[0].from_node == texture:
            look.links.remove(color.links[0])


def _add_nodes(ground: Any, key: str, name: str) -> None:
    with building(ground[RULES]):
        masks.layer(key, name=name)
    with building(ground[LOOK]):
        shading.add_layer_nodes(key)


def _remove_nodes(ground: Any, key: str) -> None:
    for tree in (ground[RULES], ground[LOOK]):
        for suffix in set(_NODE_SUFFIXES.values()):
            if node := tree.nodes.get(key + suffix):
                undrive(tree, node.path_from_id())
                tree.nodes.remove(node)


def add_layer(ground: Any, name: str, settings: dict[str, Any]) -> Layer:
    keys = _keys(ground)
    if len(keys) >= MAX_LAYERS:
        raise GreenswardError(f"A ground has at most {MAX_LAYERS} layers: remove one first")
    color, grass = layer_script.look_for(_free_name(ground, name))
    with atomic():
        values = _open_ended(checked(LAYER, {"color": color, "grass": grass} | settings, "layer"))
        check_ranges(values, _ORDERED)
    key = next(f"Layer {n}" for n in range(1, MAX_LAYERS + 1) if f"Layer {n}" not in keys)
    _add_nodes(ground, key, name)
    layer = Layer(ground, key)
    layer.update(**values)
    rewire(ground, [*keys, key])
    watcher.refresh(scene_of(ground))
    return layer


_CONDITION_FIELDS = {
    "low": "min", "high": "max", "blend_low": "blend_min", "blend_high": "blend_max",
    "open_ended": "and_above",
}  # fmt: skip


def read_script(path: str | Path) -> dict[str, dict[str, Any]]:
    """Each layer's valid settings, by its name."""
    loaded = {}
    path = Path(bpy.path.abspath(str(path)))
    for layer in layer_script.read_layers(path):
        values = {s: getattr(layer, s) for s in ("color", "texture", "texture_size", "grass")}
        for name in CONDITIONS:
            if condition := getattr(layer, name):
                for field, suffix in _CONDITION_FIELDS.items():
                    values[f"{name}_{suffix}"] = getattr(condition, field)
        try:
            loaded[_checked_name(layer.name)] = checked(LAYER, values, "layer")
        except GreenswardError as error:
            raise GreenswardError(f"{path.name}: line {layer.line}: {error}") from None
    return loaded


def replace_layers(ground: Any, loaded: dict[str, dict[str, Any]]) -> list[Layer]:
    # Adding a layer purges unused images, which the later layers' textures still are.
    textures = [values["texture"] for values in loaded.values() if values["texture"]]
    for texture in textures:
        texture.use_fake_user = True
    for key in _keys(ground):
        _remove_nodes(ground, key)
    added = [add_layer(ground, name, values) for name, values in loaded.items()]
    for texture in textures:
        texture.use_fake_user = False
    purge_unused()
    return added


def image_file(image: Any, beside: Path) -> Path:
    """A file that holds an image: the one it came from, or else a new one beside another file."""
    source = Path(image.get(SOURCE) or bpy.path.abspath(image.filepath) or ".")
    if source.is_file():
        return source
    name = re.sub(r"\W+", "_", snake(Path(image.name).stem))
    path = beside.with_name(f"{beside.stem}_{name}.{'exr' if image.is_float else 'png'}")
    write_image(path, pixels_of(image), np.float32 if image.is_float else np.uint8)
    return path


def write_script(ground: Any, path: Path) -> None:
    def written(layer: Layer) -> layer_types.Layer:
        conditions: dict[str, Any] = {
            name: layer_types.Condition(
                **{f: getattr(layer, f"{name}_{s}") for f, s in _CONDITION_FIELDS.items()}
            )
            for name in CONDITIONS
            if getattr(layer, name)
        }
        return layer_types.Layer(
            name=layer.name,
            color=layer.color,
            texture=layer.texture and image_file(layer.texture, path),
            texture_size=layer.texture_size,
            grass=layer.grass,
            **conditions,
        )

    layer_script.write_layers(path, [written(x) for x in layers_of(ground)], single_precision=True)


def weights(ground: Any) -> dict[str, np.ndarray]:
    """Runs the very group that thins the grass, on the ground's vertices."""
    probe = new_object("Layer Probe", "probe", home_collection(ground))
    try:
        set_inputs(add_modifier(probe, layer_probe.tree()), {"Ground": ground})
        add_modifier(probe, ground[RULES])
        mesh = evaluated(probe).data
        total = attribute_array(mesh, masks.LAYER_TOTAL)
        names = [layer.name for layer in layers_of(ground)]
        return {name: attribute_array(mesh, LAYER_ATTRIBUTE + name) / total for name in names}
    finally:
        bpy.data.objects.remove(probe)
        purge_unused()
