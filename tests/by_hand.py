"""Runs inside the Blender application: the Draw tool, the gizmos and drags, with mouse events.

Each function is a generator that yields whenever Blender should handle its events and redraw.
"""

import math
import time
from functools import partial

import bpy
import numpy as np
from bpy_extras.view3d_utils import location_3d_to_region_2d
from everything import PLACES, add_everything
from mathutils import Quaternion, Vector


class Hand:
    def __init__(self, window, area):
        self.window, self.area, self.at = window, area, (0, 0)
        self.region = next(x for x in area.regions if x.type == "WINDOW")

    def send(self, kind, value):
        self.window.event_simulate(kind, value, x=self.at[0], y=self.at[1])

    def act(self, kind, *values):
        for value in values:
            self.send(kind, value)
            yield from (None, None)

    def tap(self, key):
        yield from self.act(key, "PRESS", "RELEASE")

    def move(self, x, y):
        self.at = round(x), round(y)
        yield from self.act("MOUSEMOVE", "NOTHING")

    def pixel(self, place):
        x, y = location_3d_to_region_2d(self.region, self.region.data, Vector(place))
        return x + self.region.x, y + self.region.y

    def stroke(self, pixels):
        yield from self.move(*pixels[0])
        yield from self.act("LEFTMOUSE", "PRESS")
        for self.at in [(round(x), round(y)) for x, y in pixels[1:]]:
            self.send("MOUSEMOVE", "NOTHING")
            yield
        yield from self.act("LEFTMOUSE", "RELEASE")

    def look(self, tilt, center=(0, 0, 0), distance=60):
        view = self.region.data
        view.view_perspective, view.view_location = "ORTHO", center
        view.view_distance, view.view_rotation = distance, Quaternion((1, 0, 0), math.radians(tilt))
        yield from (None, None)


def pause(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        yield
    yield from (None, None)


def select(obj):
    for other in bpy.context.view_layer.objects:
        other.select_set(other == obj)
    bpy.context.view_layer.objects.active = obj
    bpy.ops.ed.undo_push()


def on_screen():
    """What the viewport shows, read without evaluating: the land as one number, and the plants."""
    graph = bpy.context.view_layer.depsgraph
    mesh = graph.objects["West"].data
    places = np.empty(len(mesh.vertices) * 3, np.float32)
    mesh.vertices.foreach_get("co", places)
    drawn = {x.parent.name for x in graph.object_instances if x.is_instance}
    plants = [obj for obj in bpy.context.scene.objects if obj.name in ("Lawn", "Bushes", "Tree")]
    stage = bpy.data.objects["West"].modifiers[0]
    socket = stage.node_group.interface.items_tree["Resolution"]
    return {
        "land": float(np.abs(places[2::3]).mean()),
        "plants": sorted(obj.name for obj in plants if obj.name in drawn),
        "faces": len(mesh.polygons),
        "switches": all(x.show_viewport for obj in plants for x in obj.modifiers),
        "resolution": getattr(stage.properties.inputs, socket.identifier).value,
    }


def add_land(gs, hand):
    # This closes the splash screen, which would swallow the first stroke.
    yield from hand.move(hand.region.x + 200, hand.region.y + 50)
    yield from hand.tap("ESC")
    hand.window.scene = bpy.data.scenes.new("By Hand")
    yield
    for name, x in (("East", 40), ("West", 0)):
        land = gs.add_terrain(size=40, resolution=129, height=1)
        land.object.name, land.object.location.x = name, x
    gs.add_scatter(land, kind="bush", density=0.004).object.name = "Bushes"
    gs.add_grass(land, density=1, lod=False).object.name = "Lawn"
    gs.add_prop(land, "birch", location=(-15, 15))
    next(x for x in bpy.context.scene.objects if x.name.startswith("Birch")).name = "Tree"
    bpy.ops.object.camera_add(location=(0, -19, 3), rotation=(math.pi / 2, 0, 0))
    bpy.context.scene.camera = bpy.context.object
    hand.area.spaces.active.show_region_ui = False
    hand.area.spaces.active.shading.type = "SOLID"
    yield from hand.look(0, (10, 0, 0))


def _gap(points, line):
    """The greatest distance from one of the points to a line of many points, seen from above."""
    return float(np.linalg.norm(points[:, None, :2] - line[:, :2], axis=2).min(axis=1).max())


def _shape(is_outline, shares):
    """A small, dented loop that runs on past its start, or a wave from one tile into the next."""
    if not is_outline:
        return np.column_stack([shares * 36 - 8, np.sin(shares * 9) * 3, shares * 0])
    turns = shares * 2.1 * np.pi
    radii = 5 + np.cos(turns * 3)
    return np.column_stack([radii * np.cos(turns), radii * np.sin(turns), turns * 0])


def draw_every_kind(gs, hand, report):
    bpy.ops.wm.tool_set_by_id(name="greensward.draw")
    for name, (kind, _) in gs.operators.drawing.stroke_kinds().items():
        settings = gs.operators.strokes.tool_settings(bpy.context)
        settings.kind, size = name, next(x for x in kind.sizes if x.kind == "float")
        if name == "REGION":
            setattr(settings, kind.key("mix"), gs.operators.regions.BARE.upper())
        setattr(settings, kind.key(size.name), wanted := 17 if name == "SKYLINE" else 1.75)
        bpy.ops.ed.undo_push()
        before, pixels = (
            set(bpy.context.scene.objects.keys()),
            map(hand.pixel, _shape(kind.is_outline, np.linspace(0, 1, 40))),
        )
        if name == "SKYLINE":
            # The first stroke only brings up the camera's view.
            yield from hand.stroke(list(pixels)[:5])
            pixels = [hand.pixel((x, -2, 4 + math.cos(x))) for x in np.linspace(-5, 5, 20)]
        yield from hand.stroke(list(pixels))
        made = bpy.context.view_layer.objects.active
        handle, plants = gs.find(made), on_screen()["plants"]
        # A fence is an object beside its curve, and an avenue is a scatter on each tile.
        curve = made.get("gs_curve") or made.get("gs_along") or made
        if marker := gs.features.curves.kind_of(curve):
            tiles = marker.grounds_of(curve)
        elif name == "AVENUE":
            tiles = [x.object.name for x in gs.scatters() if x.along == curve]
        else:
            tiles = gs.features.fences.neighbors.tiles_of(handle)
        parts = [*(tiles if name == "AVENUE" else [made.name]), "Water Effects"]
        # A region has a sheet of soil on each tile.
        parts += [x.name for x in bpy.context.scene.objects if x.get("gs_role") == "soil"]
        line = gs.blender.lines.lines_of(curve)[0].points
        report[name] = {
            "size": getattr(handle, size.name) / wanted,
            "points": len(curve.data.splines[0].bezier_points),
            "is_closed": curve.data.splines[0].use_cyclic_u == kind.is_outline,
            "gap": _gap(line, _shape(kind.is_outline, np.linspace(0, 1, 999))),
            "lost_start": 0 if kind.is_outline else _gap(_shape(False, np.zeros(1)), line),
            "tiles": len(tiles),
            "added": [
                sorted(set(bpy.context.scene.objects.keys()) - before - set(parts) | {curve.name})
            ],
            "plants": plants,
        }
        bpy.ops.ed.undo()
        yield from hand.look(0, (10, 0, 0))
        report[name]["added"].append(sorted(set(bpy.context.scene.objects.keys()) - before))
    bpy.ops.wm.tool_set_by_id(name="builtin.select_box")


def click_a_plant(gs, hand):
    """Returns the bushes' count before a click, after it and on undo, and the prop's error."""
    yield from hand.look(60)
    roots = gs.find("Bushes").roots()
    root = roots[np.linalg.norm(roots, axis=1).argmin()]
    select(bpy.data.objects["Bushes"])
    yield from hand.move(*hand.pixel(root + (0, 0, 0.6)))
    bpy.ops.greensward.pick_plant("INVOKE_DEFAULT", True)
    yield from hand.tap("LEFTMOUSE")
    yield from pause(0.2)
    gap = math.dist(bpy.context.view_layer.objects.active.location, root)
    counts = [len(roots), len(gs.find("Bushes").roots())]
    bpy.ops.ed.undo()
    yield
    return {"counts": [*counts, len(gs.find("Bushes").roots())], "gap": gap}


def click_everything(gs, hand, report):
    """Notes what each click from above selects, and where a click puts a prop."""
    hand.window.scene = bpy.data.scenes.new("Everything")
    yield
    things = add_everything(gs)
    things.pop("Crop").remove()
    # Objects of the other scenes may have taken the names.
    names = {handle.object.name: name for name, handle in things.items()}
    # With the sidebar shut, our tool in hand turns the clicks on.
    bpy.ops.wm.tool_set_by_id(name="greensward.draw")
    # The arrows of the selected thing would take the next click, even while they are hidden.
    bpy.utils.unregister_class(gs.panels.gizmos.GREENSWARD_GGT_sizes)
    yield from hand.look(0, distance=120)
    for (x, y), wanted in PLACES.items():
        yield from hand.move(*hand.pixel((x, y, 0)))
        for _ in wanted:
            yield from hand.tap("LEFTMOUSE")
            chosen = bpy.context.view_layer.objects.active
            report.setdefault(f"{x} {y}", []).append(names.get(chosen.name))
    bpy.ops.wm.tool_set_by_id(name="builtin.select_box")
    yield from hand.move(*hand.pixel((-18, 2, 0)))
    yield from hand.tap("LEFTMOUSE")
    report["plain"] = names.get(bpy.context.view_layer.objects.active.name)
    bpy.ops.greensward.add_prop("INVOKE_DEFAULT", True, kind="BOULDER")
    yield from hand.move(*hand.pixel((-10, -18, 0)))
    yield from hand.tap("LEFTMOUSE")
    report["prop"] = bpy.context.view_layer.objects.active.location[:2]


def drag(hand, start, way, end):
    """Drag in three steps. Returns what is on screen before, at each step, after, and on undo."""
    yield from pause(0.2)
    seen, (x, y) = [on_screen()], hand.at
    yield from start()
    for number in (1, 2, 3):
        yield from hand.move(x + way[0] * number, y + way[1] * number)
        # The mouse rests, which must not end the draft.
        yield from pause(0.2)
        seen.append(on_screen())
    yield from end()
    for then in (bpy.ops.ed.undo, bpy.ops.ed.redo, None):
        yield from pause(0.2)
        seen.append(on_screen())
        if then:
            then()
    return seen


def drag_everything(gs, hand, report):
    press, release = (partial(hand.act, "LEFTMOUSE", value) for value in ("PRESS", "RELEASE"))
    grab, confirm = partial(hand.tap, "G"), partial(hand.tap, "RET")
    points = [(-15, -8, 1), (-5, -6, 1), (5, -9, 1), (15, -7, 1)]
    gs.features.streams.handle.add_stream_through(
        gs.find("West"), points, width=2
    ).object.name = "Brook"
    yield from hand.look(60)
    select(bpy.data.objects["Brook"])
    yield from hand.move(*hand.pixel((0, 10, 0)))
    report["curve"] = yield from drag(hand, grab, (0, 8), confirm)
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.data.objects["Brook"].data.splines[0].bezier_points[1].select_control_point = True
    bpy.ops.ed.undo_push()
    report["point"] = yield from drag(hand, grab, (0, 8), confirm)
    bpy.ops.object.mode_set(mode="OBJECT")

    select(bpy.data.objects["Brook"])
    yield
    arrow = gs.panels.grips.arrows_of(gs.find("Brook"), hand.region.data)[0]
    foot, meter = (Vector(hand.pixel(arrow.place + arrow.direction * x)) for x in (0, 1))
    step, before = (meter - foot) * 0.6, gs.find("Brook").width
    yield from hand.move(*(foot + step.normalized() * 45))
    report["gizmo"] = yield from drag(hand, press, step, release)
    report["widened"] = gs.find("Brook").width - before

    def draw_slider(header, _context):
        slot = gs.features.handle.slot_of(gs.find("West"), "height")
        header.layout.prop(slot.owner, slot.property, text="Height of the land")

    bpy.types.VIEW3D_HT_tool_header.prepend(draw_slider)
    header = next(x for x in hand.area.regions if x.type == "TOOL_HEADER")
    header.tag_redraw()
    select(bpy.data.objects["West"])
    yield
    yield from hand.move(header.x + 70, header.y + header.height / 2)

    def press_slider():
        # The first few pixels only tell Blender that this is no click.
        yield from press()
        yield from hand.move(hand.at[0] + 8, hand.at[1])

    report["slider"] = yield from drag(hand, press_slider, (20, 0), release)
    bpy.types.VIEW3D_HT_tool_header.remove(draw_slider)

    select(bpy.data.objects["Tree"])
    yield from hand.move(*hand.pixel((0, 10, 0)))
    report["prop"] = yield from drag(hand, grab, (10, 0), confirm)

    select(bpy.data.objects["Brook"])
    yield from grab()
    yield from hand.move(hand.at[0], hand.at[1] + 10)
    yield from hand.move(hand.at[0], hand.at[1] + 10)
    report["script"] = [on_screen()]
    bpy.context.view_layer.objects.active.update_tag()
    bpy.context.view_layer.update()
    report["script"].append(on_screen())
    yield from hand.move(hand.at[0], hand.at[1] + 10)
    report["script"].append(on_screen())
    report["roots"] = len(gs.find("Lawn").roots())
    yield from hand.tap("ESC")
    yield from pause(0.2)
    report["script"].append(on_screen())


def session(gs, hand, report):
    # Otherwise the speed of the machine would decide whether this small scene is drafted.
    gs.upkeep.drafts.QUICK_SECONDS, gs.upkeep.drafts.FEWEST_CELLS = 1e-6, 64
    yield from add_land(gs, hand)
    yield from draw_every_kind(gs, hand, report.setdefault("drawn", {}))
    report["picked"] = yield from click_a_plant(gs, hand)
    yield from drag_everything(gs, hand, report.setdefault("dragged", {}))
    yield from click_everything(gs, hand, report.setdefault("clicked", {}))
