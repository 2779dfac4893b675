"""A scatter of plants, and one plant as a prop."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from bpy.types import Collection, Object, Scene
from mathutils import Matrix, Vector

from ...blender.actions import action, request_upkeep
from ...blender.applied import SEEN, keep_transform
from ...blender.blocks import with_own_keys
from ...blender.evaluation import attribute_array, evaluated, ground_height, integers_of
from ...blender.file_paths import checked_path
from ...blender.lists import real_objects
from ...blender.modifiers import input_of, modifier_of
from ...blender.objects import home_collection, keep_on_ground, scene_of
from ...blender.slots import Slot, checked, modifier_slot
from ...blender.transactions import link
from ...core import attributes as names
from ...core.errors import GreenswardError, warn
from ...core.setting import Setting
from ...core.stamps import role_of, with_role
from ...formats.recipes import write_recipe
from ...nodes.plants.models import grow_plants
from ...nodes.plants.placement import FIRST_SHAPES, VARIANTS, place_plants, sow_prop
from ...nodes.plants.pools import pooled_prop
from ...settings.scatter import (
    DRESS,
    OF_SPECIES,
    OWN,
    PLANT,
    SCATTER,
    SOW_PROP,
    kind_defaults,
)
from ...settings.shot import PROP
from ...settings.species import Species
from ..field.handle import Field, Rooted, check_sources
from ..field.libraries import species_in, species_of
from ..field.own_models import natural_height, set_library
from ..field.picked import leave_empty, mark_picked
from ..field.pooled import POOLED, TEMPLATE, is_pooled, unpool
from ..field.scatters import (
    NUMBER,
    field_behind,
    field_of,
    is_prop,
    is_scatter,
    view_of,
)
from ..ground_groups import GROUND_KEY
from ..handle import settings_of, slot_of
from ..sections import written_value
from .avenues import check_along, remove_own_curve
from .converting import copy_prop, hand_over_masks, take_over
from .library import library_of
from .parts import name_of, new_parts
from .pools import FEWEST_POOLED, is_pool, may_be_pooled, pool_prop
from .seeds import sown_seed
from .species import Kind, as_kind, find_species, is_path

# The settings that a prop takes from its scatter.
_SHARED = [name for name in PLANT if name in SCATTER and name != "seed"]
_COLORS = (names.LEAF_COLOR, names.HIGHLIGHT_COLOR, names.BODY_COLOR)
# The most props that Convert to Props makes if each has to draw itself.
_MOST_UNPOOLED = 1000


class Plants(Rooted):
    """What a scatter and a prop share."""

    @property
    def _view(self) -> Object:
        return self.object[TEMPLATE] if is_pooled(self.object) else view_of(self.object)

    @property
    def _field(self) -> Object:
        if (field := field_behind(self._view)) is None:
            raise GreenswardError(
                f"{self.object.name!r} lost its modifier: undo that, or add it anew"
            )
        return field

    def _slot(self, setting: Setting) -> Slot:
        field = self._field
        return modifier_slot(self._view if setting.home == DRESS else field, setting)

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        check_sources(values, self.object.get(GROUND_KEY))
        check_along(values.get("along"))
        implied: dict[str, Any] = {}
        if values.get("plant") or values.get("plants"):
            plant, plants = (values.get(x, getattr(self, x)) for x in ("plant", "plants"))
            height = natural_height(plant, plants, scene_of(self.object))
            implied = {"kind": OWN} | ({"height": min(height, 1000)} if height > 0.001 else {})
        values = implied | values
        # A name that it has already keeps its species, even if a newer one has that name too.
        if values.get("kind", self.kind) == self.kind and has_its_models(self):
            return values
        species = find_species(values.pop("kind", self.kind))
        return take_species(self, species) | values

    def _changed(self, values: dict[str, Any]) -> None:
        request_upkeep(scene_of(self.object))

    @action()
    def save_kind(self, path: str | Path) -> None:
        """Write its species, with its present size, colors and spacing, as a .toml file.

        Give that path as `kind` to grow it anywhere, or edit the file to change its shape.
        """
        if not is_path(path):
            raise GreenswardError(f"A kind cannot be saved as {path!r:.80}: give a .toml path")
        if not (species := species_of(self._field)):
            raise GreenswardError(f"{self.object.name!r} grows your own objects: pick a kind first")
        values = dict(species.settings)
        for name in [name for name in OF_SPECIES if name in self._SETTINGS]:
            setting = OF_SPECIES[name]
            values[name] = written_value(setting, getattr(self, name))
            if values[name] == written_value(setting, setting.default) and name != "height":
                del values[name]
        write_recipe(checked_path(path), species.table() | {"title": None, "settings": values})


class Plant(Plants):
    """One tree, bush or stone. It stays on its ground as it is moved."""

    _SETTINGS = PLANT

    def _slot(self, setting: Setting) -> Slot:
        if setting.home == SOW_PROP and is_pooled(self.object):
            return modifier_slot(self.object, replace(setting, home=pooled_prop.role))
        return super()._slot(setting)

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        if any(PLANT[name].home != SOW_PROP for name in values):
            unpool(self.object)
        return super()._completed(values)

    @action()
    def keyframe(self, name: str, frame: float) -> None:
        """Key a setting's current value at a frame."""
        unpool(self.object)
        super().keyframe(name, frame)


class Scatter(Plants, Field):
    """Trees, bushes, stones or the user's own objects, all over a ground."""

    _SETTINGS = SCATTER

    @action()
    def roots(self) -> np.ndarray:
        """World positions, (N, 3), of all the plants."""
        roots = placed(self).get(names.ROOT, np.empty((0, 3), np.float32))
        return roots[np.lexsort(roots.T)]

    @action()
    def pick(self, location: Sequence[float] | Vector) -> Plant:
        """Make the plant nearest to a world X and Y a prop, and keep its place empty."""
        place, plants = flat_location(location), self._placed()
        number = int(np.linalg.norm(plants[names.ROOT][:, :2] - place, axis=1).argmin())
        prop = self._new_prop(home_collection(self.object))
        self._pose([prop], {name: rows[[number]] for name, rows in plants.items()})
        for part in (prop.object, prop._view, prop._field):
            with_own_keys(part)
        mark_picked(prop.object, self.object)
        leave_empty(self._field, plants[names.SOWN_AT][[number], :2].tolist())
        return prop

    @action()
    def remove(self) -> None:
        """Remove the scatter, and the curve that was drawn for it. Picked plants stay."""
        remove_own_curve(self.object)
        super().remove()

    def _placed(self) -> dict[str, np.ndarray]:
        if not (plants := placed(self)):
            raise GreenswardError(f"{self.object.name!r} has no plants: raise its density first")
        # A prop stands on the ground, so one that floats is lifted to the water.
        ground, roots = self.ground.object, plants[names.ROOT]
        beds = (
            [ground_height(ground, x, y) for x, y, _ in roots.tolist()]
            if self.floats
            else roots[:, 2]
        )
        return plants | {"lift": roots[:, 2] - beds}

    def _new_prop(self, collection: Collection) -> Plant:
        """A prop with this scatter's settings, rank, visibility and keys."""
        shared = {name: getattr(self, name) for name in _SHARED} | {"kind": kind_of(self)}
        prop = add_plant(self.ground.object, shared, collection)
        prop.object[NUMBER] = self.object.get(NUMBER, 0)
        take_over(self.object, prop.object)
        return prop

    def _pose(self, props: list[Plant], plants: dict[str, np.ndarray]) -> None:
        """Give each prop the shape, the tint and the transform of one of the placed plants."""
        first_shape = 0 if self.kind == OWN else sown_seed(self.object) % FIRST_SHAPES * VARIANTS
        matrices = plants["matrix"].swapaxes(1, 2) / (*[self.height] * 3, 1)
        for number, prop in enumerate(props):
            obj = prop.object
            stage = modifier_of(obj, pooled_prop.role) or modifier_of(field_of(obj), sow_prop.role)
            input_of(stage, "Seed").value = first_shape + int(plants[names.VARIANT][number])
            input_of(stage, "Random").value = float(plants[names.BEND][number, 3])
            input_of(stage, "Lift").value = float(plants["lift"][number])
            obj.matrix_basis = Matrix(matrices[number].tolist())
            obj.pop(SEEN, None)
            keep_transform(obj)

    @action()
    def convert_to_props(self) -> list[Plant]:
        """Replace the scatter by a prop for each plant, in a collection of their own."""
        plants = self._placed()
        count = len(plants[names.ROOT])
        scatter, collection = self.object, bpy.data.collections.new(self.object.name)
        link(home_collection(scatter).children, collection)
        first = self._new_prop(collection).object
        if count >= FEWEST_POOLED and may_be_pooled(first):
            pool_prop(first)
        elif count > _MOST_UNPOOLED:
            raise GreenswardError(
                f"{scatter.name!r} has {count:,} plants, and at most {_MOST_UNPOOLED:,} props can "
                "take over the keys or drivers of its visibility: remove those first"
            )
        props = [Plant(obj) for obj in (first, *(copy_prop(first) for _ in range(count - 1)))]
        self._pose(props, plants)
        for prop in props[1:]:
            collection.objects.link(prop.object)
        hand_over_masks(scatter, collection)
        if lost := [x for x in SCATTER if x not in _SHARED and slot_of(self, x).is_animated()]:
            warn(f"Props stay where they are, so the keys or drivers of {', '.join(lost)} are gone")
        self.remove()
        return props


def flat_location(location: Any) -> list[float]:
    """X and Y of a place that was given with two numbers or three."""
    is_long = hasattr(location, "__getitem__") and len(location) == 3
    return PROP["location"].checked(location[:2] if is_long else location)


def placed(handle: Plants) -> dict[str, np.ndarray]:
    """Each plant's root, variant, colors and transposed rest matrix. Empty without plants."""
    graph_copy = evaluated(handle.object)
    view = view_of(graph_copy).evaluated_geometry()
    points = view.instances_pointcloud()
    if points is None or not len(points.points):
        return {}
    found = {
        x: attribute_array(points, x) for x in (names.ROOT, names.SOWN_AT) if x in points.attributes
    }
    found[names.VARIANT] = integers_of(points.attributes[names.VARIANT].data, "value")
    for key, name, part, shape in (
        ("matrix", names.PLACEMENT, "value", (4, 4)),
        *((name, name, "color", (4,)) for name in (*_COLORS, names.BEND)),
    ):
        found[key] = np.empty((len(points.points), *shape), np.float32)
        points.attributes[name].data.foreach_get(part, found[key].ravel())
    return found


def reports(scatter: Scatter) -> list[str]:
    """The last evaluation's messages: the count of plants, and whether the limit thinned them."""
    stage = modifier_of(field_of(scatter.object), place_plants.role)
    return [warning.message for warning in stage.node_warnings] if stage else []


def kind_of(handle: Plants) -> Kind:
    """The `kind` that gives a handle's species in any file."""
    return as_kind(species_of(handle._field))


def set_by_kind(handle: Plants, species: Species | None) -> dict[str, Any]:
    """The settings that a species gives a handle. A single prop has just the age that it says."""
    left_out = () if isinstance(handle, Scatter) else ("age_variation",)
    known = settings_of(handle)
    return {n: x for n, x in kind_defaults(species).items() if n in known and n not in left_out}


def has_its_models(handle: Plants) -> bool:
    """False for a new scatter, and for one whose kind was typed straight into its modifier."""
    library = input_of(modifier_of(handle._field, grow_plants.role), "Library").value
    species = species_in(library)
    return handle.kind == (species.name if species else OWN)


def take_species(handle: Plants, species: Species | None) -> dict[str, Any]:
    """Give a handle the models of a species, and return the settings that come with those."""
    grow, settings = modifier_of(handle._field, grow_plants.role), settings_of(handle)
    before = species_in(input_of(grow, "Library").value)
    # The upkeep finds the models of the user's own objects.
    set_library(grow, species and library_of(species))
    name = species.name if species else OWN
    if species and species == before:
        return {"kind": name}
    undone = {n: settings[n].default for n in set_by_kind(handle, before)}
    return checked(settings, undone | set_by_kind(handle, species), name) | {"kind": name}


def drawing_handle(obj: Object) -> Plants | None:
    """The handle of an object that draws plants: a scatter, a pool, or a prop that is in none."""
    return (Plant if is_prop(obj) else Scatter)(obj) if is_scatter(obj) else None


def drawn_plants(scene: Scene) -> list[Plants]:
    return list(filter(None, map(drawing_handle, with_role(real_objects(scene), "scatter"))))


def handle_of(obj: Object) -> Plants | None:
    """The handle of a scatter or a prop. The user has none for a pool."""
    if is_pooled(obj):
        return Plant(obj)
    return None if is_pool(obj) else drawing_handle(obj)


def plants_in(scene: Scene) -> list[Plants]:
    """The handles of a scene's scatters and of its props of a scatter's kind."""
    objects = [obj for obj in real_objects(scene) if role_of(obj) in ("scatter", POOLED)]
    return list(filter(None, map(handle_of, objects)))


def add_plant(ground: Object, settings: dict[str, Any], collection: Collection) -> Plant:
    """Add one plant as a prop, at the origin."""
    values = checked(PLANT, settings, "prop")
    obj = new_parts(ground, name_of(values), (sow_prop,), collection)
    field_of(obj).constraints.new("COPY_TRANSFORMS").target = obj
    keep_on_ground(obj, ground)
    request_upkeep(scene_of(ground), needs_weather=True)
    plant = Plant(obj)
    plant.update(**values)
    return plant
