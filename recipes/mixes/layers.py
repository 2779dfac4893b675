"""What a mix does to a ground's layers. The land's own keep their places, and only change paint."""

from bpy.types import Object

from ...core.errors import warn
from ...features.layers.handle import add_layer, layers_of, turf_of, with_conditions_on
from ...features.sections import Table
from ...formats.layer_script import look_for
from ...formats.layer_types import MAX_LAYERS
from ...settings.ground import CONDITIONS

PAINT = ("color", "pattern", "texture_size")
_TURF = "Turf"


def turf_among(tables: list[Table]) -> Table | None:
    """The layer of a mix that stands for the land's grassy part: its first that is mostly grass."""
    return next((x for x in tables if x.get("grass", look_for(x["name"])[1]) > 0.5), None)


def _has_place(table: Table) -> bool:
    return any(map(with_conditions_on(table).get, CONDITIONS))


def layer_names(ground: Object, tables: list[Table]) -> dict[str, str | None]:
    """The ground's layer for each name that a mix's masks may give. None is all of the ground."""
    names: dict[str, str | None] = {layer.name: layer.name for layer in layers_of(ground)}
    turf, own = turf_among(tables) or {"name": _TURF}, turf_of(ground)
    return ({turf["name"]: own and own.name} if own or not names else {}) | names


def take_back_layers(ground: Object, added: list[str], repainted: dict[str, Table]) -> None:
    """Undo `lay_layers`. The mix's turf stays if layers of the user's lie on it."""
    layers, turf = layers_of(ground), turf_of(ground)
    theirs, leaving = [layer for layer in layers if layer.name not in added], set(added)
    if theirs and turf and not any(layer.grass > 0.5 for layer in theirs):
        leaving.discard(turf.name)
    for layer in layers:
        if layer.name in leaving:
            layer.remove()
        elif layer.name in repainted:
            layer.update(**repainted[layer.name])


def lay_layers(ground: Object, tables: list[Table], color: object) -> tuple[list[str], Table]:
    """Returns the names of the layers that were added, and the former paint of those repainted."""
    given = turf_among(tables) or {"name": _TURF}
    turf, others = {"color": color} | given, [x for x in tables if x is not given]
    own = {layer.name: layer for layer in layers_of(ground)}
    painted = [(own[x["name"]], x) for x in others if x["name"] in own]
    painted += [(layer, turf)] if (layer := turf_of(ground)) else []
    added = [table for table in others if table["name"] not in own and _has_place(table)]
    if not own and (added or turf.get("pattern", "plain") != "plain" or turf.get("texture")):
        added.insert(0, turf)
    former: Table = {}
    for layer, table in painted:
        paint = {name: table[name] for name in PAINT if name in table}
        former[layer.name] = {x: getattr(layer, x) for x in paint} | former.get(layer.name, {})
        layer.update(**paint)
    added, spare = added[: MAX_LAYERS - len(own)], added[MAX_LAYERS - len(own) :]
    if spare:
        names = ", ".join(table["name"] for table in spare)
        warn(f"A ground has at most {MAX_LAYERS} layers, so the mix's {names} were left out")
    for table in added:
        add_layer(ground, table["name"], {key: x for key, x in table.items() if key != "name"})
    return [table["name"] for table in added], former
