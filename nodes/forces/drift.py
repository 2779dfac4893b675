"""Things in the air, such as leaves, snow and fireflies.

Each particle has a place in a pattern that repeats through the world and travels with the wind.
Only the copy inside a box in front of the camera is drawn.
"""

import math
from typing import Any, NamedTuple

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.setting import title
from ...core.socket_types import Builder, Number
from ...core.trees import framed, geometry_group, modifier_group, setting_inputs
from ...formulas.basics import (
    FLAT,
    UP,
    above,
    heading,
    mix,
    mix_vectors,
    scaled,
    smoothstep,
    vector,
)
from ...formulas.drift import Travel, travelled, whole_rate
from ...settings.drift import DRIFT
from ..basics import (
    hand_on,
    in_world,
    index,
    joined,
    keep,
    moved,
    position,
    read,
    realized,
    solid_faces,
    store,
    switched,
    without,
)
from ..camera import active_pose, lens_view, panoramic_input
from ..surface import Ground
from ..wind import wind_clock, wind_inputs
from .rain import is_roofed, splash_places, splashes


class Habit(NamedTuple):
    carried: Number  # the share of the wind's speed at which a particle travels
    flutter: Number  # how far it strays, in meters
    rate: Number  # turns per second of its straying and tumbling
    width: Number  # relative to its length
    points: Number  # how far its outline draws in between its tips
    tips: Number
    tumbles: Number = 0  # 1 tumbles, and 0 faces the camera
    streaks: Number = 0  # 1 lies along its direction of travel
    glows: Number = 0


HABITS = {
    "leaves": Habit(1.0, 0.45, 0.35, 0.85, 0.38, 2, tumbles=1),
    "petals": Habit(0.9, 0.35, 0.45, 0.8, 0.2, 1, tumbles=1),
    "seeds": Habit(0.7, 0.35, 0.12, 1.0, 0.75, 6),
    "fireflies": Habit(0.05, 0.8, 0.09, 1.0, 0.0, 0, glows=1),
    "snow": Habit(0.6, 0.2, 0.22, 1.0, 0.0, 0),
    "rain": Habit(0.5, 0.0, 1.0, 0.028, 0.0, 0, streaks=1),
}
# The sizes of the boxes, as shares of the reach. Each box holds the same number of particles, so
# the near ones are denser.
SHELLS = (0.18, 0.45, 1.0)
# Fireflies stay this near to the ground.
CEILING = 2.2
# The width of a splash's droplet, relative to its length.
DROPLET_WIDTH = 0.32
_SIZE, _CHANCE = "gs_size", "gs_chance"


@geometry_group("Drift Boxes")
def drift_boxes(tree: Builder) -> None:
    """Where the boxes of particles start, and in which direction they extend."""
    land = Ground(tree.inputs.geometry("Ground"), tree.inputs.matrix("Matrix"), False)
    is_low, pose = tree.inputs.boolean("Keeps Low"), active_pose()
    lens = lens_view(**pose._asdict(), panoramic=(sees_all := panoramic_input(tree))).o
    with framed("Where a view from afar meets the ground"):
        bounds = g.BoundingBox(land.mesh).o
        middle = ((bounds.min + bounds.max) * 0.5).transform(land.matrix)
        below = land.ray(pose.place, (0.0, 0.0, -1.0))
        floor = below.is_hit.switch.float(middle.z, below.hit_position.transform(land.matrix).z)
        is_parallel, dip = lens.spread.x > 0.0, (-lens.forward.z).max(0.2)
        level = is_parallel.switch.float(floor + CEILING * 3.0, middle.z)
        advance = (is_low | is_parallel).switch.float(0.0, (pose.place.z - level).max(0.0) / dip)
    eye = pose.place + scaled(lens.forward, advance)
    lens.exists.switch.vector(middle + UP, eye) >> tree.outputs.vector("Eye")
    is_ahead = lens.exists & ~sees_all & ~is_parallel
    scaled(lens.forward, is_ahead) >> tree.outputs.vector("Ahead")
    (lens.spread.x * 1.5) >> tree.outputs.float(
        "Width", description="Of an orthographic view's box"
    )
    lens.exists.switch.vector((0, 1, 0), lens.forward) >> tree.outputs.vector("Forward")


@geometry_group("Flake")
def flake(tree: Builder) -> None:
    """A flake that is one unit long in Y. `POINT` runs from 0 at its middle to 1 at its edge."""
    width, points, tips, glows = map(tree.inputs.float, ("Width", "Points", "Tips", "Glows"))
    disk = g.MeshCircle(12, 1.0, fill_type="TRIANGLE_FAN")
    disk = store(disk, names.POINT, position() + vector(z=glows), "vector")
    angle = position().x.atan2(position().y)
    outline = scaled(position(), 0.5 - (angle * tips * 0.5).sin().abs() * points * 0.5)
    moved(disk, outline * vector(width, 1.0)) >> tree.outputs.geometry("Flake")


@geometry_group("Drift Motion")
def drift_motion(tree: Builder) -> None:
    """How far each particle has moved, and a size that hides it as it jumps back in a loop."""
    weather, chance = wind_inputs(tree), tree.inputs.vector("Chance")
    phases, time = tree.inputs.vector("Phases"), wind_clock(weather)
    fall_speed, carried, flutter, rate = map(
        tree.inputs.float, ("Fall Speed", "Carried", "Flutter", "Rate")
    )
    with framed("Its way"):
        speed, pace = weather.wind_speed * weather.wind_strength, chance.x * 0.5 + 0.75
        air = travelled(time, weather.wind_direction, speed, Travel.of(weather, "wind"), 0.0)
        fall = vector(z=-fall_speed)
        way, lap = (
            scaled(scaled(blown, carried) + scaled(fall, seconds), pace)
            for blown, seconds in zip(air, (time.seconds, time.loop), strict=True)
        )
    with framed("In a loop"):
        late = time.seconds / time.loop - chance.y
        nearness = 0.5 - ((late + 1.0).fraction() - 0.5).abs()
        is_looped = above(time.loop, 0.0)
        size = mix(1.0, smoothstep(0.0, 0.08, nearness), is_looped)
        way = way - scaled(lap, above(late, 0.0))
    with framed("Straying"):
        own_rate = whole_rate(rate * (chance.z * 0.8 + 0.6), time)
        turns = phases + scaled((1.0, 2.0, 1.0), (time.seconds * own_rate).fraction())
        strayed = scaled(g.VectorMath.sine(turns * math.tau).o.vector * (1.0, 0.6, 0.5), flutter)
    (way + strayed) >> tree.outputs.vector("Way")
    size >> tree.outputs.float("Size")
    turns >> tree.outputs.vector("Turns", description="Of its tumbling")
    course = scaled(heading(weather.wind_direction), speed * carried) + fall + (0.0, 0.0, -1e-3)
    course.normalize() >> tree.outputs.vector("Course")


@modifier_group("Drift")
def drift(tree: Builder) -> None:
    """Leaves, petals, seeds, fireflies, snow or rain, as one mesh around the camera's view."""
    tree.inputs.geometry("Geometry")
    own = setting_inputs(tree, DRIFT.values())
    with tree.inputs.panel("Data", default_closed=True):
        source, sees_all = g.ObjectInfo(tree.inputs.object("Ground")).o, panoramic_input(tree)
        solid, glow = tree.inputs.material("Material"), tree.inputs.material("Glow Material")
        weather = wind_inputs(tree)
        still = g.ObjectInfo(tree.inputs.object("Still Roofs")).o.geometry
        moving = solid_faces(tree.inputs.collection("Moving Roofs"))
    with framed("The kind's habits"):
        number = g.MenuSwitch.integer(
            own.kind, {title(x): n for n, x in enumerate(HABITS)}
        ).o.output
        columns = zip(*HABITS.values(), strict=True)
        # Here every habit is a socket, which the type of the table's rows cannot say.
        habit: Any = Habit(
            *(g.IndexSwitch.float(number, list(map(float, x))).o.output for x in columns)
        )
        land = Ground(g.SeparateComponents(source.geometry).o.mesh, source.transform, False)
        view = drift_boxes(
            ground=land.mesh, matrix=land.matrix, keeps_low=habit.glows, panoramic=sees_all
        ).o
    with framed("Chances"):
        home, chance, phases = (
            scaled(g.WhiteNoiseTexture(vector(index(), own.seed % 65521, purpose)).o.color, 1.0)
            for purpose in (1.0, 2.0, 3.0)
        )
    paces = {name: getattr(habit, name) for name in ("carried", "flutter", "rate")}
    motion = drift_motion(
        chance=chance, phases=phases, fall_speed=own.fall_speed, **paces, **vars(weather)
    )
    way, size, turns, course = motion.o
    with framed("The copy in its box"):
        shell = g.IndexSwitch.float(index() % len(SHELLS), SHELLS).o.output
        shell = (view.width > 0.0).switch.float(shell, 1.0)
        side = (view.width > 0.0).switch.float(own.reach * shell, view.width)
        center = view.eye + scaled(view.ahead, side * 0.47)
        inside = (home + scaled(way - center, 1.0 / side)).fraction() - 0.5
        edge = inside.x.abs().max(inside.y.abs()).max(inside.z.abs() * (1.0 - habit.glows))
        size = size * smoothstep(0.5, 0.44, edge) * (shell / SHELLS[0]) ** 0.35
        place = center + scaled(inside, side)
    with framed("Fireflies keep to the ground, and blink"):
        below = land.ray(place + (0.0, 0.0, 1e3), (0.0, 0.0, -1.0))
        height = (home.z + way.z / CEILING).ping_pong(1.0) * CEILING + 0.2
        low = place * FLAT + vector(z=below.hit_position.transform(land.matrix).z + height)
        blink = smoothstep(-0.8, 0.5, (turns.y * math.tau * 2.0).sin()) * below.is_hit
        place = (habit.glows > 0.0).switch.vector(place, low)
        size = (habit.glows > 0.0).switch.float(size, size * blink)
    with framed("Points"):
        # Particles shrink near the camera, because one right at the lens would fill the picture.
        size = size * smoothstep(
            0.4, 1.4, (place.distance(view.eye) + view.width) / (own.size * 6.0 + 0.6)
        )
        points = store(g.Points(own.count, place), _SIZE, size * own.size * (phases.x * 0.6 + 0.7))
        color = mix_vectors(own.color, own.second_color, phases.y)
        points = store(store(points, names.TINT, color, "color"), _CHANCE, turns, "vector")
        points = keep(points, read(_SIZE) > 0.0)
        # The streak's lower end is tested, so that it does not poke through a thin roof.
        is_stopped = is_roofed(position() + scaled(course, read(_SIZE) * 0.5), still, moving)
        points = keep(points, ~is_stopped)
    with framed("Turned"):
        streak = g.AxesToRotation(course, -view.forward, primary="Y", secondary="Z")
        facing = g.AxesToRotation(-view.forward, (0.01, 0.0, 1.0), primary="Z", secondary="Y")
        tumble = g.EulerToRotation(read(_CHANCE, "vector") * math.tau)
        turn = (habit.tumbles > 0.0).switch.rotation(facing, tumble)
        turn = (habit.streaks > 0.0).switch.rotation(turn, streak)
    with framed("Mesh"):
        shape = flake(width=habit.width, points=habit.points, tips=habit.tips, glows=habit.glows)
        mesh = realized(
            g.InstanceOnPoints(points, instance=shape, rotation=turn, scale=read(_SIZE))
        )
        mesh = without(without(mesh, _SIZE), _CHANCE)
    with framed("Splashes"):
        places = splash_places(
            count=own.count,
            seed=own.seed,
            eye=view.eye,
            ahead=view.ahead,
            side=side,
            **vars(weather),
        )
        crowns = splashes(
            points=places.o.points,
            droplet=flake(width=DROPLET_WIDTH).o.flake,
            ground=land.mesh,
            matrix=land.matrix,
            still_roofs=still,
            moving_roofs=moving,
            forward=view.forward,
            size=own.size,
            color=own.color,
            second_color=own.second_color,
        )
        mesh = g.SetShadeSmooth(switched(habit.streaks > 0.0, mesh, joined(mesh, crowns.o.mesh)))
    with framed("Material"):
        mesh = store(mesh, names.LEAF, names.AIRBORNE, "vector")
        # Cycles takes no light from below the mesh's own normal.
        mesh = g.SetMeshNormal(mesh, custom_normal=UP, mode="FREE", domain="POINT")
        material = (habit.glows + habit.streaks > 0.0).switch.material(solid, glow)
    hand_on(tree, in_world(g.SetMaterial(mesh, material=material)))
