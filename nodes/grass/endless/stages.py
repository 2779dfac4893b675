"""An endless field's two stages.

The field object grows the plots along the camera's route once, and never reads the camera. The
grass object picks from those, and grows any that it misses. A plot has the same tufts either way,
so a route that is out of date costs time and changes no picture.
"""

from ....core import attributes as names
from ....core.nodebpy import g
from ....core.socket_types import Builder, Socket
from ....core.trees import framed, live_modifier_group, modifier_group
from ...basics import (
    hand_on,
    joined,
    keep,
    opened,
    point_count,
    position,
    read,
    sample,
    store,
    switched,
    updated,
)
from ...camera import active_pose, panoramic_input
from ...field.sprouts import PLOT_NUMBER, report
from .plots import VIEW, WANTED, camera_views, first_plots, has_lens, is_among, needed_plots
from .sowing import grow_plots


def _if_endless(field: Socket, changes: dict[str, Socket]) -> Socket:
    return g.Switch.bundle(field.get.boolean("endless"), field, updated(field, changes)).o.output


@modifier_group("Grow Ahead")
def grow_ahead(tree: Builder) -> None:
    """Grows the plots that the camera's route needs, as far as the tuft limit has room."""
    _, field = opened(tree)
    limit = field.get.integer("limit")
    # A render builds its field for only one frame, so it ignores the route.
    route = switched(g.IsViewport().o.is_viewport, None, field.get.geometry("route"))
    poses = g.MeshToPoints(route).o.points
    views = camera_views(poses=poses, field=field, panoramic=panoramic_input(tree)).o.views
    views = keep(views, read(WANTED) <= limit)
    # Room for one view's tufts stays free, in case the camera leaves the route.
    spare = read(WANTED) * has_lens(read(VIEW, "vector"))
    room = limit - g.AttributeStatistic.point.float(views, attribute=spare).o.max
    needed = needed_plots(views=views, field=field).o.plots
    plots = first_plots(plots=needed, room=room).o.plots
    ahead = grow_plots(plots=plots, field=field).o.grown
    hand_on(tree, None, _if_endless(field, {"plots": plots, "ahead": ahead}))


@live_modifier_group("Follow Camera")
def follow_camera(tree: Builder) -> None:
    """Picks the plots that the camera needs, and grows those that were not grown ahead."""
    grass, field = opened(tree)
    get, pose = field.get, active_pose()
    with framed("The camera now"):
        poses = store(g.Points(1, pose.place), names.ROTATION, pose.rotation, "quaternion")
        poses = store(poses, names.PROJECTION, pose.projection, "matrix")
        now = camera_views(poses=poses, field=field, panoramic=panoramic_input(tree)).o.views
        eye, view = (sample(now, x, 0, "vector") for x in (position(), read(VIEW, "vector")))
        is_thinned = sample(now, read(WANTED), 0) > get.integer("limit")
        needed = needed_plots(views=now, field=field).o.plots
    with framed("Grown ahead"):
        ahead, ready = get.bundle("ahead").get, switched(is_thinned, get.geometry("plots"), None)
        is_picked = sample(ready, is_among(needed), read(PLOT_NUMBER, "integer"), "boolean")
        items = {
            "tiers": keep(ahead.geometry("tiers"), is_picked, "instance"),
            "plants": keep(ahead.geometry("plants"), is_picked),
            "table": ahead.geometry("table"),
            "points": ahead.geometry("points"),
        }
    with framed("Grown now"):
        missing = keep(needed, ~is_among(ready))
        lacks = point_count(missing) > 0
        fresh = grow_plots(
            plots=missing, field=field, first_tile=point_count(items["table"]), camera_view=now
        ).o.grown.get
        for name, picked in items.items():
            items[name] = switched(lacks, picked, joined(picked, fresh.geometry(name)))
        count = ahead.integer("count") + lacks.switch.integer(0, fresh.integer("count"))
    is_endless = get.boolean("endless")
    report(count, is_endless.switch.boolean(False, is_thinned), is_endless)
    # Blender visits every tile in the bundle after each modifier, so unused tiles are dropped here.
    items |= {"eye": eye, "view": view, "ahead": g.CombineBundle().o.bundle}
    hand_on(tree, grass, _if_endless(field, items))
