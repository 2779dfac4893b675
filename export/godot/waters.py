"""What a game asks of water, the rings on it, its mirror, and what keeps navigation out of it."""

from collections.abc import Collection

import numpy as np
from bpy.types import Object

from ..level.axes import y_up
from ..level.lands import Land
from ..level.waters import WaterChart, deep_boxes, is_mirrored, mirroring_grounds, water_of
from ..shading.rings import RING_SHAPE, ring_twin
from ..shading.uniforms import Built
from .lands import WrittenLand
from .library import Library
from .materials import Materials
from .values import File, Node, Resource, bounds

# The metadata by which runtime/mirror.gd knows what a mirror shows at each quality.
IN_MIRROR = "metadata/in_mirror"


def _water_resource(chart: WaterChart, written: WrittenLand, library: Library) -> Resource:
    samples = chart.samples.astype("<i4").tobytes()
    data = Resource("Resource", {"metadata/samples": samples, "metadata/values": chart.values})
    properties = {
        "script": File("Script", "water.gd"),
        "land": written.resource,
        "lake": chart.lake,
        "chart": library.add("water", data),
    }
    return Resource("Resource", properties)


def _deep_water_nodes(chart: WaterChart, land: Land) -> list[Node]:
    """A node that holds the obstacles to a navigation bake, unless all the water is shallow."""
    obstacles = []
    for low, high in deep_boxes(chart, land):
        matrix, (east, north, height) = np.identity(4), (high - low).tolist()
        matrix[:3, 3] = y_up(low)
        corners = (0.0, 0.0, 0.0, 0.0, 0.0, -north, east, 0.0, -north, east, 0.0, 0.0)
        properties = {
            "height": height,
            "vertices": Built("PackedVector3Array", corners),
            "affect_navigation_mesh": True,
            "avoidance_enabled": False,
        }
        obstacles.append(Node("Obstacle", "NavigationObstacle3D", properties, matrix))
    return [Node("Deep Water", "Node3D", children=obstacles)] if obstacles else []


def _rings_nodes(materials: Materials) -> list[Node]:
    """The node that draws rings, unless the file has lost the material of foam."""
    if not (twin := ring_twin(materials)):
        return []
    properties = {"script": File("Script", "rings.gd"), "materials": [materials.new(twin)]}
    return [Node("Rings", "Node3D", {**properties, **RING_SHAPE})]


def _mirror_nodes(charts: list[WaterChart]) -> list[Node]:
    """The node that draws the mirror, if there is a lake or a pond."""
    stills = [bounds(y_up(np.array(box))) for chart in charts for box in chart.stills]
    properties = {"script": File("Script", "mirror.gd"), "stills": stills}
    return [Node("Mirror", "Node", properties)] if stills else []


def add_waters(
    lands: dict[Object, WrittenLand],
    nodes: dict[Object, Node],
    library: Library,
    materials: Materials,
) -> tuple[list[Resource], list[Node]]:
    """Add the deep water to each ground's node. Returns the root's `waters`, and nodes for it."""
    description = materials.description
    found = {ground: water_of(description, ground, lands[ground].land) for ground in lands}
    charts = {ground: chart for ground, chart in found.items() if chart and ground in nodes}
    for ground, chart in charts.items():
        nodes[ground].children += _deep_water_nodes(chart, lands[ground].land)
    mirrors = [charts[x] for x in mirroring_grounds(description) if x in charts]
    return (
        [_water_resource(chart, lands[ground], library) for ground, chart in charts.items()],
        [*(_rings_nodes(materials) if charts else ()), *_mirror_nodes(mirrors)],
    )


def mark_for_mirror(nodes: dict[Object, Node], lands: Collection[Object]) -> None:
    """Tell the mirror what it shows, which is what Blender's mirrors do."""
    for obj, node in nodes.items():
        kind = "far" if obj in lands else "near"
        node.properties[IN_MIRROR] = kind if is_mirrored(obj) else ""
