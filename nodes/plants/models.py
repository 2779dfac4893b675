"""The models of a scatter, shaped by its settings, and the feet and shadows of its plants."""

from ...core import attributes as names
from ...core.attributes import Card
from ...core.nodebpy import g
from ...core.setting import title
from ...core.socket_types import Builder, Socket
from ...core.trees import (
    framed,
    geometry_group,
    live_modifier_group,
    modifier_group,
    setting_inputs,
)
from ...formulas.basics import FLAT, UP, mix, mix_vectors, ramp, scaled, smoothstep, vector
from ...settings.scatter import GROW, OWN, SCATTER
from ..basics import (
    call_group,
    hand_on,
    has,
    in_world,
    index,
    instance_count,
    joined,
    keep,
    moved,
    opened,
    position,
    read,
    realized,
    sample,
    store,
    switched,
    without,
)
from ..field.footprints import FACES, FAR_SHADOW, NEAR_SHADOW, REACH, plants_nearby, stands_of
from ..field.own_models import ANKLE, nearest_tier, plant_models
from ..field.shadows import shady_side, solid_mesh, still_shadows
from ..level import level_heading
from ..surface import Ground
from .placement import PICKS, VARIANTS

# Each tier keeps this share of the cards that merge.
_SHARES = (1.0, 0.3, 0.07, 1.0)
SHAPING = ("crown_width", "fullness", "leaf_size", "age", "age_variation", "lean")
# How much older than its scatter's age each of a species' shapes is, at the greatest variation.
_AGES = (0.0, -0.7, 0.35, -0.25, 0.7, 0.15)


def _shape_number(first: Socket) -> Socket:
    return (read(names.VARIANT, "integer") + VARIANTS - first % VARIANTS) % VARIANTS


@geometry_group("Shape Models")
def shape_models(tree: Builder) -> None:
    """One tier of a kind's models, as an instance for each shape."""
    library, tier = tree.inputs.geometry("Library"), tree.inputs.integer("Tier")
    first = tree.inputs.integer("First Shape")
    own = setting_inputs(tree, [SCATTER[n] for n in SHAPING])
    cover = tree.inputs.float("Cover", 1.0, "Shrinks the cards")
    leeway = tree.inputs.float("Warp", 1.0, "How far the seed may bend it")
    anchor, puff, detail = (read(n, "vector") for n in (names.ANCHOR, names.PUFF, names.DETAIL))
    with framed("Age"):
        older = g.IndexSwitch.float(read(names.VARIANT, "integer"), _AGES).o.output
        age = own.age + older * own.age_variation
        youth, old_age = ramp(age, -2.0, 1.0), ramp(age, 2.0, -1.0)
        # A sapling has fewer leaves, and some of a veteran's limbs have none left.
        is_dead = g.WhiteNoiseTexture(puff).o.value < old_age * 0.16
        fullness = own.fullness * mix(1.0, 1.0 - youth * 0.55 - is_dead * 2.0, read(names.MERGES))
    with framed("What this tier shows"):
        number = _shape_number(first)
        share = mix(1.0, g.IndexSwitch.float(tier, _SHARES).o.output, read(names.MERGES))
        is_shown = (detail.y <= tier) & (detail.z >= tier) & (detail.x <= share * fullness)
        mesh = keep(library, is_shown)
    with framed("Fewer cards are larger, and nearer to their puff's middle"):
        is_card = read(names.LEAF, "vector").z > 0.5
        leaf_size = own.leaf_size * cover * share**-0.42 * (1.0 + youth * 0.5)
        size = is_card.switch.float(1.0 - youth * 0.5 + old_age * 0.7, leaf_size)
        place = mix_vectors(puff, anchor, share**0.22)
    with framed("A sapling is narrow, and a veteran's limbs spread and sink"):
        width = own.crown_width * (1.0 - youth * 0.42 + old_age * 0.2)
        sunk = 1.0 - old_age * (place * FLAT).length().min(1.0) * 0.3
        place, stature = place * vector(width, width, sunk), 1.0 - youth * 0.7 + old_age * 0.15
    with framed("The prevailing wind bends it, and draws its crown out to leeward"):
        rise = place.z.max(0.0)
        swept = rise * (rise * 0.45 + abs(place.x) * 0.55)
        place = place + scaled(vector(swept, 0.0, rise * rise * -0.2), own.lean)
    with framed("Each seed bends the plant its own way"):
        shape = (first + number) % 9973 * 1.7
        warp = g.NoiseTexture(position(), shape, 1.4, 0.0, noise_dimensions="4D").o.color
        bend = scaled(
            (scaled(warp, 1.0) - 0.5) * (0.26, 0.26, 0.06),
            smoothstep(0.0, 0.6, position().z) * leeway,
        )
    with framed("Store"):
        mesh = moved(mesh, scaled(place + scaled(position() - anchor, size) + bend, stature))
        mesh = store(mesh, names.ANCHOR, scaled(place, stature), "vector")
        phase = g.WhiteNoiseTexture(puff).o.value
        mesh = store(mesh, names.SWAY, read(names.SWAY, "vector") + vector(z=phase), "vector")
        normal = is_card.switch.vector(g.Normal().o.normal, read(names.NORMAL, "vector"))
        mesh = g.SetMeshNormal(mesh, custom_normal=normal, mode="FREE", domain="POINT")
        mesh = store(mesh, names.IS_FAR, is_card & (tier > 1))
        for name in (names.PUFF, names.DETAIL, names.MERGES):
            mesh = without(mesh, name)
    g.SplitToInstances.point(mesh, group_id=number).o.instances >> tree.outputs.geometry("Models")


@geometry_group("Outline Models")
def outline_models(tree: Builder) -> None:
    """The user's models as plain meshes, as hulls, and as the outlines of their feet."""
    zone = g.ForEachGeometryElementZone.instance(tree.inputs.geometry("Models"))
    mesh = g.SeparateComponents(realized(zone.element)).o.mesh
    bounds = g.BoundingBox(mesh).o
    ankle = mix(bounds.min.z.max(0.0), bounds.max.z, ANKLE)
    soles = moved(keep(mesh, position().z < ankle), position() * FLAT)
    for name, made in (("Near", mesh), ("Far", g.ConvexHull(mesh)), ("Feet", g.ConvexHull(soles))):
        models = zone.generated_items.geometry(g.GeometryToInstance(made), name).output
        models >> tree.outputs.geometry(name)


def instanced(plants: Socket, models: Socket, number: Socket) -> Socket:
    """Instance models on plants. The placement is applied on top of a model's own transform."""
    instances = g.InstanceOnPoints(
        moved(plants, vector()), instance=models, pick_instance=True, instance_index=number
    )
    placement = read(names.PLACEMENT, "matrix") @ g.InstanceTransform().o.transform
    return g.SetInstanceTransform(instances, transform=placement).o.instances


@geometry_group("Stand")
def stand(tree: Builder) -> None:
    """Plants as instances of one tier, which grass and other scatters read."""
    plants, models = tree.inputs.geometry("Plants"), tree.inputs.geometry("Models")
    whole = realized(models)
    bounds = g.BoundingBox(whole, use_radius=False).o
    size = g.SeparateTransform(read(names.PLACEMENT, "matrix")).o.scale.length()
    plants = store(plants, REACH, bounds.max.max(-bounds.min).length() * size)
    faces = g.DomainSize(whole, component="MESH").o.face_count / instance_count(models)
    plants = store(store(plants, FACES, faces), names.TIER, tree.inputs.float("Tier"))
    for name in (names.ROOT, names.NORMAL, names.TUFT):
        plants = without(plants, name)
    bare = without(without(models, "gs_"), "custom_normal")
    placed = instanced(plants, bare, read(names.VARIANT, "integer"))
    without(without(placed, names.PLACEMENT), names.VARIANT) >> tree.outputs.geometry("Stand")


def _top() -> Socket:
    """The point near a plant's top at which its shade is tested."""
    return g.TransformPoint(scaled(UP, 0.8), read(names.PLACEMENT, "matrix")).o.vector


def _casters(plants: Socket, data: dict[str, Socket]) -> Socket:
    """All meshes that may shade the plants, wherever the sun stands."""
    low = vector(1.0)
    others = plants_nearby(stands=stands_of(data["Stands"]), roots=plants, sun=low).o.casters
    return joined(realized(others), solid_mesh(objects=data["Casters"]).o.mesh)


@live_modifier_group("Shade Plants")
def shade_plants(tree: Builder) -> None:
    """Judges each plant's shade anew, under a sun that moves."""
    plants, field = opened(tree)
    sun = tree.inputs.vector("Sun", description="Toward the sun")
    moon = tree.inputs.vector("Moon", description="It counts once the sun has set")
    light = ((sun.z < -0.05) & (moon.length() > 0.0)).switch.vector(sun, moon)
    casters = field.get.geometry("casters")
    ray = g.Raycast.float(casters, source_position=_top(), ray_direction=light, ray_length=1e6)
    is_hidden = Ground.of(field).ray(_top(), light).is_hit | ray.o.is_hit
    leaf = read(names.LEAF_COLOR, "vector")
    color = g.CombineColor(leaf.x, leaf.y, leaf.z, is_hidden).o.color
    hand_on(tree, store(plants, names.LEAF_COLOR, color, "color", "instance"), field)


def _shaded(plants: Socket, field: Socket, data: dict[str, Socket]) -> Socket:
    tops = moved(plants, _top())
    others = plants_nearby(stands=stands_of(data["Stands"]), roots=tops, sun=data["Sun"]).o.casters
    solids = solid_mesh(objects=data["Casters"]).o.mesh
    land = shady_side(field=field, sun=data["Sun"]).o.mesh
    tops = still_shadows(
        roots=tops, field=field, land=land, casters=solids, plants=others, sun=data["Sun"]
    )
    return store(plants, names.SHADE, sample(tops, read(names.SHADE), index()))


def _turned_to(plants: Socket, direction: Socket) -> Socket:
    placement, stray = (
        read(names.PLACEMENT, "matrix"),
        (read(names.TUFT, "vector").x * 31.0).fraction() - 0.5,
    )
    front = g.TransformDirection((1, 0, 0), placement).o.direction
    turn = vector(z=direction + stray * 0.7 - front.y.atan2(front.x))
    return store(
        plants, names.PLACEMENT, placement @ g.CombineTransform(rotation=turn).o.transform, "matrix"
    )


@modifier_group("Grow Plants")
def grow_plants(tree: Builder) -> None:
    """Shapes the models. They go into the bundle with the plants, for the scatter to draw."""
    plants, field = opened(tree)
    own = setting_inputs(tree, SCATTER.values(), GROW)
    with tree.inputs.panel("Data", default_closed=True):
        library = g.ObjectInfo(tree.inputs.object("Library")).o.geometry
        data = {name: tree.inputs.collection(name) for name in ("Stands", "Casters")}
        data["Sun"] = tree.inputs.vector(
            "Sun", description="Toward the sun, or zero for no shadows"
        )
        sun_moves = tree.inputs.boolean("Sun Moves", description="Leaves shade to Shade Plants")
    is_own = g.Compare.string.equal(own.kind, title(OWN)).o.result
    shapes = {"first_shape": field.get.integer("first_shape"), "count": field.get.integer("count")}

    with framed("A prop needs only one of the shapes"):
        is_needed = _shape_number(shapes["first_shape"]) < shapes["count"]
        meshes = switched(shapes["count"] < VARIANTS, library, keep(library, is_needed))

    with framed("A column shows every bend, so it gets less"):
        bounds = g.BoundingBox(library).o
        warp = ((bounds.max.x - bounds.min.x - 0.1) * 2.0).max(0.35).min(1.0)

    def shaped(tier: int, cover: float = 1.0) -> Socket:
        return call_group(
            shape_models,
            own,
            library=meshes,
            tier=tier,
            cover=cover,
            warp=warp,
            first_shape=shapes["first_shape"],
        ).models

    objects = plant_models(library=library).o
    outlines = outline_models(models=nearest_tier(objects.models, objects.count)).o
    with framed("Each plant's model and size"):
        count = is_own.switch.integer(shapes["count"], objects.count)
        pick = round(read(names.TUFT, "vector").y * PICKS) + is_own.switch.integer(
            0, shapes["first_shape"]
        )
        plants = store(plants, names.VARIANT, pick % count, "integer")
        placement = (
            read(names.PLACEMENT, "matrix") @ g.CombineTransform(scale=own.height).o.transform
        )
        plants = store(plants, names.PLACEMENT, placement, "matrix")
    with framed("Plants that lean all face downwind, but a prop stays as it was turned"):
        is_turned = (own.lean > 0.0) & has(plants, names.NORMAL) & ~is_own
        plants = switched(
            is_turned, plants, _turned_to(plants, own.lean_direction + level_heading(field))
        )
    with framed("Feet and shadows"):
        stands = [
            stand(
                plants=plants,
                models=switched(is_own, shaped(tier, names.CARD_COVER), outline),
                tier=tier,
            )
            for tier, outline in (
                (NEAR_SHADOW, outlines.near),
                (FAR_SHADOW, outlines.far),
                (names.FOOT, outlines.feet),
            )
        ]
    with framed("Shade"):
        plants = switched(own.root_shadows, plants, _shaded(plants, field, data))
    models = switched(is_own, joined(*map(shaped, range(3))), objects.models)
    last_card = g.AttributeStatistic.point.float(library, True, read(names.LEAF, "vector").z).o.max
    items = {
        "blooms": last_card > Card.BUD - 0.5,
        "has_leaves": last_card > 0.5,
        "plants": plants,
        "models": models,
        "count": count,
        "casters": switched(sun_moves, None, _casters(plants, data)),
        "is_own": is_own,
        "height": own.height,
    }
    hand_on(tree, in_world(joined(*stands)), field, **items)
