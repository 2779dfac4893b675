"""The grass object's own stages, which draw a field's tiles without rebuilding them."""

from types import SimpleNamespace

from ..core import attributes as names
from ..core.nodebpy import g
from ..core.trees import Builder, Socket, modifier_group
from ..formulas.basics import UP, scaled, vector
from ..formulas.drift import Clock, clock
from ..formulas.pose import world_bend
from ..formulas.thinning import kept_share, thinning
from ..formulas.wind import wind
from ..settings.grass import GRASS
from ..settings.weather import WIND
from .basics import either, hand_on, in_world, joined, keep, moved, opened, read, store
from .camera import camera_view, in_view
from .tiles import SIZE, YAW

# Tiles this many grass heights outside the view are kept, for wide tufts and their shadows.
_MARGIN = 8.0


@modifier_group("Grass")
def grass(tree: Builder) -> None:
    """Draws a field. The field is an object of its own, so a new frame need not rebuild it."""
    tree.inputs.geometry("Geometry")
    field = g.ObjectInfo(tree.inputs.object("Field")).o.geometry.bundle()
    hand_on(tree, joined(in_world(field.get.geometry("near")), field.get.geometry("plants")), field)


@modifier_group("Level Of Detail")
def level_of_detail(tree: Builder) -> None:
    """Picks each tile's tier for the camera, and leaves out of renders what it cannot see."""
    everything, field = opened(tree)
    camera, get = camera_view().o, field.get
    is_endless = get.boolean("endless")
    eye = is_endless.switch.vector(camera.eye, get.vector("eye"))
    view = scaled(camera.spread, 1.0 / get.float("detail_distance"))
    view = is_endless.switch.vector(view, get.vector("view"))

    center, radius = read(names.CENTER, "vector"), read(names.RADIUS)
    margin = get.float("height") * _MARGIN
    is_seen = in_view(camera.to_clip, center, radius + margin) | ~camera.exists
    share = kept_share((center.distance(eye) - radius).max(0.0), view)
    _, middle, far = names.TIER_SHARES
    tier = (share > far * 1.0001).switch.integer(2, (share > middle).switch.integer(1, 0))
    # The viewport shows the far tier there, for an artist who orbits away.
    tier = is_seen.switch.integer(g.IsViewport().o.is_viewport.switch.integer(-1, 2), tier)
    tiers = joined(*(get.geometry(name) for name in ("near", "middle", "far")))
    tiles = keep(tiers, round(read(names.TIER)) == tier, "instance")
    remote = vector(far**-0.5, 0.0, view.z)
    tiles = store(tiles, names.VIEW, is_seen.switch.vector(remote, view), "vector", "instance")
    tiles = store(tiles, names.EYE, eye, "vector", "instance")

    detail = thinning(read(names.ROOT, "vector"), read(names.TUFT, "vector").y, eye, view)
    wider = detail.widening.sqrt()
    size = read(SIZE, "vector") * scaled(vector(wider, wider, 1.0), detail.growth)
    plants = store(keep(get.geometry("plants"), detail.growth > 0.0), SIZE, size, "vector")
    hand_on(tree, either(get.boolean("lod"), everything, joined(in_world(tiles), plants)), field)


def update_tufts(
    tree: Builder,
    geometry: Socket,
    field: Socket,
    touched: Socket,
    name: str,
    value: Socket,
    kind: str,
    where: Socket = True,
) -> None:
    """End a modifier by storing a value on the touched tiles, which stay instances."""
    parts = g.SeparateComponents(geometry).o
    tiles = g.SeparateGeometry.instance(parts.instances, touched).o
    changed = store(tiles.selection, name, value, kind, "face", where)
    plants = store(parts.point_cloud, name, value, kind, where=where)
    hand_on(tree, joined(tiles.inverted, changed, plants), field)


def wind_inputs(tree: Builder) -> tuple[SimpleNamespace, Clock]:
    """Inputs for the scene's wind, which drivers fill, and the time."""
    weather = SimpleNamespace(**{x.name: tree.inputs.float(x.label) for x in WIND})
    fps = tree.inputs.float("FPS", 24.0) / tree.inputs.float("FPS Base", 1.0)
    return weather, clock(g.SceneTime().o.frame, fps, weather.loop_frames)


@modifier_group("Plants")
def plants(tree: Builder) -> None:
    """Sways the user's objects as whole instances, so that they may keep their materials."""
    geometry, field = opened(tree)
    weather, time = wind_inputs(tree)
    push_angle = tree.inputs.float(GRASS["push_angle"].label)
    parts = g.SeparateComponents(geometry).o
    root, random = read(names.ROOT, "vector"), read(names.TUFT, "vector").x
    blowing = wind(weather, time, root, random)
    bend = world_bend(vector(), blowing, read(names.PUSH, "vector"), push_angle)
    tilt = g.AxisAngleToRotation(g.VectorMath.cross_product(UP, bend), bend.length())
    instances = g.InstanceOnPoints(
        moved(parts.point_cloud, root),
        instance=field.get.geometry("models"),
        pick_instance=True,
        instance_index=round(random * 10007.0),
        rotation=g.RotateRotation(vector(z=read(YAW)), tilt),
        scale=read(SIZE, "vector"),
    )
    hand_on(tree, joined(parts.instances, in_world(instances)), field)
