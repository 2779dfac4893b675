"""The tree of a level's nodes."""

from typing import Any

import numpy as np
from bpy.types import Object

from ...blender.blocks import tree_of
from ...blender.evaluation import depsgraph_of, world_corners, world_positions
from ...core.jobs import Job, part_of
from ...core.stamps import with_role
from ...features.field.pooled import POOLED
from ...features.records import (
    CharacterRecord,
    DriftRecord,
    FieldRecord,
    GustRecord,
    ScatterRecord,
    SoilRecord,
)
from ...nodes.land.far_hills import RING_REACH
from ..description import Description
from ..level.axes import y_up, y_up_matrix
from ..level.lands import read_land
from ..level.pixel_art import follows_in_parallel, pixel_art_of
from ..level.shot import overview
from ..level.solids import grounds_of
from ..sampling import has_area
from ..timeline import Timeline
from .air import drift_node, gust_node, shaft_nodes
from .grass import field_node
from .keys import add_motions, add_visibility
from .lands import WrittenLand
from .library import Library
from .materials import RUNTIME, Materials
from .nodes import camera_node, character_node, keyed_camera_node, lamp_node
from .pixel_art import pixel_art_node
from .player import player_node
from .scatters import scatter_nodes
from .solids import solid_nodes
from .values import File, Node
from .waters import add_waters, mark_for_mirror
from .weather import light_nodes, sky_node, weather_data

# How far shadows reach, in meters: for a player, and for a camera that may look over a valley.
_NEAR_SHADOWS, _FAR_SHADOWS = 250.0, 2000.0
# Endless fields get this many triangles in a level whose plants need theirs.
_GRASS_IN_A_WOOD = 340_000


def _family(nodes: dict[Object, Node]) -> list[Node]:
    """Put each node under its nearest exported ancestor, and return those that have none."""
    tops = []
    for obj, node in nodes.items():
        parent = obj.parent
        while parent and parent not in nodes:
            parent = parent.parent
        (nodes[parent].children if parent else tops).append(node)
    return tops


def _add_actors(description: Description, nodes: dict[Object, Node], materials: Materials) -> None:
    scene, timeline = description.scene, materials.timeline
    nodes |= {
        lamp: lamp_node(lamp, timeline, materials.is_scene_shaded) for lamp in description.lamps
    }
    actors = [(x.object, character_node(x, timeline)) for x in description.all(CharacterRecord)]
    actors += [(x.object, gust_node(x, timeline)) for x in description.all(GustRecord)]
    for obj, node in actors:
        matrix = y_up_matrix(obj.evaluated_get(depsgraph_of(scene)).matrix_world)
        nodes.setdefault(obj, Node(obj.name, "Node3D", matrix=matrix)).children.append(node)


def _pooled_props(description: Description) -> list[Node]:
    """A node for each prop that a pool draws, at its root as that of any other plant is."""
    nodes = []
    for obj in with_role(description.rendered, POOLED):
        matrix = np.identity(4)
        matrix[:3, 3] = y_up(
            obj.evaluated_get(depsgraph_of(description.scene)).matrix_world.translation
        )
        nodes.append(Node(obj.name, "Node3D", {"script": File("Script", "prop.gd")}, matrix))
    return nodes


def _note_unwanted(description: Description, options: dict[str, Any], timeline: Timeline) -> None:
    """The keyframes of what the options leave out need no warning."""
    scene, weather = description.scene, description.weather
    owners = {"camera": [scene.camera], "sun": [weather.sun, weather.moon], "sky": [scene.world]}
    for owner in [x for option in owners if not options[option] for x in owners[option] if x]:
        for block in (owner, getattr(owner, "data", None), tree_of(owner)):
            timeline.note_played(block, "")


def level_node(
    description: Description, options: dict[str, Any], library: Library, materials: Materials
) -> Job[Node]:
    scene, fields, timeline = description.scene, description.shown(FieldRecord), materials.timeline
    grounds = grounds_of(description)
    scatters, flat = (
        description.shown(ScatterRecord),
        [x for x in grounds if has_area(world_positions(x))],
    )
    ends = np.linspace(0, 1, len(flat) + len(fields) + len(scatters) + 3).tolist()
    spans, lands = zip(ends, ends[1:], strict=False), {}
    for ground in flat:
        land = yield from part_of(read_land(description, ground), *next(spans))
        lands[ground] = WrittenLand(land, library)
    nodes = solid_nodes(description, lands, library, materials)
    waters, of_water = add_waters(lands, nodes, library, materials)
    hideable = {obj: node for obj, node in nodes.items() if obj not in grounds}
    _add_actors(description, nodes, materials)
    yield next(spans)[1]
    # These nodes place what they draw in the root's space, so they get no parent that moves.
    growing = {}
    for grass in fields:
        job = field_node(grass, lands.get(grass.ground), library, materials)
        growing[grass.object] = yield from part_of(job, *next(spans))
    growing |= yield from part_of(scatter_nodes(scatters, library, materials), next(spans)[0], 1.0)
    if materials.has_mirror:
        soils = [x.object for x in description.shown(SoilRecord)]
        mark_for_mirror(nodes | {x.object: growing[x.object] for x in scatters}, grounds + soils)
    others = [*of_water, *shaft_nodes(materials), *_pooled_props(description)]
    for drift in description.shown(DriftRecord):
        land = lands.get(drift.ground) or next(iter(lands.values()), None)
        growing[drift.object] = drift_node(drift, land, library, materials)
    # In Godot, unlike in Blender, a hidden node hides its children.
    parents = {obj.parent for obj in nodes}
    add_visibility(growing | {x: hideable[x] for x in hideable if x not in parents}, timeline)

    corners = np.concatenate([world_corners(obj) for obj in grounds])
    has_camera = scene.camera and scene.camera.type == "CAMERA"
    eye = np.array(scene.camera.matrix_world.translation) if has_camera else corners[0]
    farthest = float(max(np.linalg.norm(corners - x, axis=1).max() for x in (eye, corners[0])))
    viewers = []
    if options["player"]:
        # The player comes first, since a Godot scene starts with its first camera.
        # A skyline may lie past the far hills' usual reach, and then the camera reaches it.
        far = max(farthest * RING_REACH, scene.camera.data.clip_end if has_camera else 0, 100.0)
        maps = {ground: written.land for ground, written in lands.items()}
        viewers.append(player_node(maps, scene, far, library, materials))
    if options["camera"] and has_camera:
        viewers.append(keyed_camera_node(description, timeline))
    elif options["camera"]:
        viewers.append(camera_node(overview(corners)))
    reach = min(farthest * 1.5, _NEAR_SHADOWS if options["player"] else _FAR_SHADOWS)
    is_behind = options["player"] and not follows_in_parallel(description)
    lights = light_nodes(description, timeline, reach, is_behind) if options["sun"] else {}
    movable = nodes | ({scene.camera: viewers[-1]} if options["camera"] and has_camera else {})
    if description.weather.sun and "sun" in lights and not description.weather.course:
        movable[description.weather.sun] = lights["sun"]
    add_motions(movable, grounds, timeline, library)
    _note_unwanted(description, options, timeline)
    properties = {
        "script": File("Script", "greensward.gd"),
        **lights,
        "quality": options["quality"],
        **({"endless_triangles": _GRASS_IN_A_WOOD} if scatters else {}),
        "start_frame": float(scene.frame_current),
        "first_frame": float(scene.frame_start),
        "fps": scene.render.fps / scene.render.fps_base,
        "lands": [land.resource for land in lands.values()],
        "waters": waters,
        "weather": weather_data(description, timeline, library),
        "sources": library.sources(),
        "license": (RUNTIME / "LICENSE.txt").read_text(encoding="utf-8"),
    }
    skies = [sky_node(scene, library, materials)] if options["sky"] else []
    children = [*skies, *lights.values(), *viewers, *_family(nodes), *growing.values(), *others]
    if art := pixel_art_of(description):
        children.append(pixel_art_node(art, library))
    return Node("Greensward", "Node3D", properties, children=children)
