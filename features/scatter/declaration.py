"""The feature declaration for scatters."""

from collections.abc import Iterator
from functools import partial

import bpy
import numpy as np
from bpy.types import Object, Scene

from ...blender.blocks import exists
from ...blender.evaluation import new_probe
from ...blender.lists import real_objects
from ...blender.modifiers import add_modifier, modifier_of, set_inputs
from ...blender.objects import scene_of
from ...core.attributes import ROOT
from ...core.errors import GreenswardError
from ...core.stamps import with_role
from ...landform.views import Landmarks
from ...nodes.plants.instances import dress_plants, watch_camera
from ...nodes.plants.motion import plant_mesh, sway_plants
from ...nodes.plants.probes import model_probe, pick_plants
from ...nodes.plants.seasons import turn_plants
from ...settings.scatter import KIND_DEFAULTS, MAX_BAKED, PLANT, SCATTER
from ...settings.shot import SCATTER_PLACES
from ...settings.weather import HAS_LEAVES
from ...shaders.impostors import IMPOSTOR, rebuilt_impostor_material
from ...shaders.plants import new_bark_material, new_foliage_material
from ...shaders.stand_ins import STAND_IN, new_stand_in_material
from ..feature import Chapter, Feature, UpkeepPass
from ..field.copies import settle
from ..field.furrows import furrow_records
from ..field.libraries import LIBRARY
from ..field.own_models import OWN_LIBRARY
from ..field.particles import PARTICLES
from ..field.picked import IS_PICKED, is_picked_from
from ..field.pooled import POOLED
from ..field.regions import place_of
from ..field.scatters import field_of, is_prop, rank_of, view_of
from ..field.structures import STRUCTURE
from ..field.surroundings import Surroundings, surroundings
from ..field.wiring import wire_wind
from ..ground_groups import GROUND_KEY
from ..records import Record, ScatterRecord
from ..weather.handle import has_seasons
from ..weather.lights import set_still
from .adding import add_scatter
from .avenues import settle_avenues
from .handle import Plants, Scatter, drawn_plants, handle_of, placed, plants_in
from .hulls import HULL, OWN_HULL
from .library import renew_libraries
from .pools import wire_pools
from .recipe import SCATTER_SECTION
from .seeds import shift_seeds
from .species import kinds
from .stand_ins import preparing_woods
from .wiring import (
    has_stale_objects,
    own_plants,
    separate_copies,
    stands_in_reach,
    wire_plants,
    wire_reactions,
)

# Each of these plant counts that a baked mesh exceeds gives it the next lighter tier.
_TIER_COUNTS = (100, 600)

_MOST_LANDMARKS = 30_000


def _arrive(upkeep: UpkeepPass) -> bool:
    """Settle only the scatters, since a prop stays when its ground is deleted."""
    scatters = [x.object for x in own_plants(upkeep.objects) if isinstance(x, Scatter)]
    has_changed = settle_avenues(scatters)
    return settle(upkeep, list(filter(exists, scatters))) or has_changed


def _before(obj: Object, around: Surroundings) -> list[Object]:
    """The fields that are placed before a scatter, or before that of a picked plant."""
    owners = list(around.order)
    later = owners[owners.index(obj) :]
    later += [x for x in owners if is_picked_from(obj, x)] if IS_PICKED in obj else []
    skipped = {around.order[x] for x in later}
    return [field for field in around.stands if field not in skipped]


def _wire(upkeep: UpkeepPass) -> None:
    wire_pools(upkeep)
    has_leaves = bool(with_role(upkeep.objects, "scatter"))
    has_hedges = any(map(view_of, with_role(upkeep.objects, STRUCTURE)))
    set_still(upkeep.scene, HAS_LEAVES, float(has_leaves or has_hedges), is_forced=True)
    if not has_leaves:
        return
    around = surroundings(upkeep)
    order, is_seasonal = around.order, has_seasons(upkeep.scene)
    handles = own_plants(list(order))
    shift_seeds([handle.object for handle in handles if isinstance(handle, Scatter)])
    for handle in handles:
        obj = handle.object
        if isinstance(handle, Scatter):
            wire_plants(handle, around, stands_in_reach(handle, _before(obj, around), around))
        elif IS_PICKED in obj and obj.get(GROUND_KEY):
            # It lies in the same shadows as it did in its scatter.
            wire_plants(
                handle, around, around.nearby.stands(_before(obj, around), place_of(obj), 0.0)
            )
        elif (
            upkeep.touches(obj, view_of(obj), order[obj], around.sun)
            or is_seasonal != bool(modifier_of(obj, turn_plants.role))
            or has_stale_objects(handle, order[obj], around)
        ):
            wire_plants(handle, around, [])


def _new_mesh_probe(
    handle: Plants, scene: Scene, is_posed: bool, roots: np.ndarray | None = None
) -> Object:
    count, probe = len(placed(handle).get("matrix", ())), view_of(handle.object).copy()
    if count > MAX_BAKED and roots is None:
        raise GreenswardError(
            f"{handle.object.name!r} has {count:,} plants, and one mesh holds at most "
            f"{MAX_BAKED:,}: lower its density, or disable it in renders"
        )
    if camera := modifier_of(probe, watch_camera.role):
        camera.show_viewport = False
    # With `roots`, the plants become instances, which cost no memory, so more keep their detail.
    tier = sum(count > most * (1 if roots is None else 10) for most in _TIER_COUNTS)
    set_inputs(modifier_of(probe, dress_plants.role), {"Least Tier": tier})
    around = surroundings(UpkeepPass(scene, real_objects(scene), []))
    wire_reactions(
        handle, probe, around if is_posed else around._replace(characters=None, gusts=None), None
    )
    if is_posed:
        sway = add_modifier(probe, sway_plants.tree())
        wire_wind(sway, scene)
        set_inputs(sway, {"Engine": 1.0})
    if roots is not None:
        places = bpy.data.objects.new("Places", mesh := bpy.data.meshes.new("Places"))
        mesh.from_pydata(roots.tolist(), [], [])
        set_inputs(add_modifier(probe, pick_plants.tree()), {"Places": places})
    add_modifier(probe, plant_mesh.tree())
    return new_probe(scene, probe)


def _new_model_probe(handle: Plants, scene: Scene) -> Object:
    probe = view_of(handle.object).copy()
    if camera := modifier_of(probe, watch_camera.role):
        camera.show_viewport = False
    add_modifier(probe, model_probe.tree())
    return new_probe(scene, probe)


def scatter_record(handle: Plants, scene: Scene) -> ScatterRecord:
    return ScatterRecord(
        handle.object,
        handle.object.get(GROUND_KEY),
        # The rank decides how the plants collide.
        handle.settings() | {"rank": rank_of(field_of(handle.object))},
        partial(placed, handle),
        partial(_new_mesh_probe, handle, scene),
        partial(_new_model_probe, handle, scene),
    )


def _describe(scene: Scene) -> list[Record]:
    handles = drawn_plants(scene)
    furrows = furrow_records([x for x in handles if isinstance(x, Scatter)], scene)
    # A pool is exported as a scatter, in place of its props.
    pooled = [Record(obj) for obj in with_role(real_objects(scene), POOLED)]
    return [*pooled, *(scatter_record(handle, scene) for handle in handles), *furrows]


def _landmarks(ground: Object) -> Iterator[Landmarks]:
    for plants in [x for x in drawn_plants(scene_of(ground)) if x.object.get(GROUND_KEY) == ground]:
        if len(roots := placed(plants).get(ROOT, ())):
            some = roots[:: len(roots) // _MOST_LANDMARKS + 1]
            yield Landmarks.at(some, plants.height, 1.5 if is_prop(plants.object) else 0)


FEATURE = Feature(
    "scatter",
    "OUTLINER_OB_POINTCLOUD",
    api=(
        kinds,
        add_scatter,
    ),
    reference=(
        Chapter("Scatter", SCATTER, "`add_scatter()`, `[[scatters]]`", KIND_DEFAULTS),
        Chapter("Scatter Places", SCATTER_PLACES, "`[[scatters]]` only"),
        Chapter("Plant", PLANT, "`add_prop()` and `[[props]]`, with a scatter's kind"),
    ),
    find=plants_in,
    handle_of=handle_of,
    hidden_roles=(
        "view",
        PARTICLES,
        IMPOSTOR,
        *(LIBRARY, OWN_LIBRARY, HULL, OWN_HULL),
    ),
    arrive=_arrive,
    separate=separate_copies,
    wire=_wire,
    prepare=preparing_woods,
    rebuilds={
        ("MATERIAL", "foliage"): lambda _old, _replaced: new_foliage_material(),
        ("MATERIAL", "bark"): lambda _old, _replaced: new_bark_material(),
        ("MATERIAL", STAND_IN): lambda _old, _replaced: new_stand_in_material(),
        ("MATERIAL", IMPOSTOR): lambda old, _replaced: rebuilt_impostor_material(old),
    },
    relink=renew_libraries,
    sections=(SCATTER_SECTION,),
    landmarks=_landmarks,
    describe=_describe,
)
