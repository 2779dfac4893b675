"""Shader groups for formulas that Blender runs in Geometry Nodes, but a game engine in shaders."""

from ..core.socket_types import Builder
from ..core.trees import shader_group
from ..formulas import pose, seasons
from ..formulas.basics import vector
from ..formulas.drift import stepped
from ..formulas.gusts import Gust, gust_push
from ..formulas.rows import row_profile
from ..formulas.thinning import thinning
from ..formulas.wind import Wind, resisted
from .weather import read_weather, scene_clock
from .wind import wind_group


@shader_group("Stem")
def stem(tree: Builder) -> None:
    """The point at a length up a circular arc."""
    sizes = map(tree.inputs.float, ("Curve", "Along", "Length"))
    pose.stem(tree.inputs.vector("Bend"), *sizes) >> tree.outputs.vector("Point")


@shader_group("Gust Push")
def local_gust(tree: Builder) -> None:
    """The push of a local gust on a root."""
    root, away = tree.inputs.vector("Root"), tree.inputs.vector("Away")
    own = {x: (tree.inputs.vector if x == "axis" else tree.inputs.float)(x) for x in Gust._fields}
    weather, random = read_weather(), root.dot((12.7, 7.3, 0.0)).fraction()
    time = stepped(scene_clock(weather), weather.step_rate, random)
    gust_push(Gust(**own), time, away, random) >> tree.outputs.vector("Push")


@shader_group("Plant Pose")
def plant_pose(tree: Builder) -> None:
    """How a planted object leans, and how it is thinned with distance."""
    root, pressed, eye, view = map(tree.inputs.vector, ("Root", "Push", "Eye", "View"))
    random, rank, stiffness, angle = map(
        tree.inputs.float, ("Random", "Rank", "Stiffness", "Angle")
    )
    blowing = resisted(Wind(*wind_group(root=root, phase=random).o), stiffness)
    pose.world_bend(vector(), blowing, pressed, angle) >> tree.outputs.vector("Bend")
    detail = thinning(root, rank, eye, view)
    detail.growth >> tree.outputs.float("Growth")
    detail.widening >> tree.outputs.float("Widening")


@shader_group("Row Profile")
def across_row(tree: Builder) -> None:
    """The share of tufts that grow at a place across the rows, and their share of the height."""
    share, height = row_profile(tree.inputs.float("Number"), tree.inputs.float("Furrows"))
    share >> tree.outputs.float("Share")
    height >> tree.outputs.float("Height")


@shader_group("Shedding")
def shedding(tree: Builder) -> None:
    """The share of its leaves that a plant has lost, and how far its spring has come."""
    late = (tree.inputs.float("Random") * 19.0).fraction()
    now = seasons.year(read_weather().season, 1.0 - late)
    now.withered >> tree.outputs.float("Share")
    now.fresh >> tree.outputs.float("Spring")
