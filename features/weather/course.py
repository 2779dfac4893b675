"""The sun's course through the day.

The sun lamp's own direction is its direction at noon. A constraint, last in its stack, turns it
from there.
"""

import math

import bpy
from mathutils import Euler, Matrix, Vector

from ...blender.drivers import drive, undrive
from ...blender.motion import moving_curves
from ...blender.objects import scene_of
from ...blender.sampling import isolated_scene
from ...blender.signatures import motion_signature

CYCLE, HOUR = '["gs_day_cycle"]', '["gs_time_of_day"]'
_COURSE = "Day Cycle"
COURSE_PATH = f'constraints["{_COURSE}"]'
# Custom property of a sun whose noon has to be evaluated: a signature of all that decided it.
_SAMPLED_FROM = "gs_noon_sampled_from"
# Custom property of a sun: its noon direction at the last upkeep.
_NOON = "gs_noon"
_SAME = 1e-4
# The sun sets when the sky has turned this far from noon.
_SUNSET = math.radians(100)
_LOWEST_NOON = math.radians(35)


def is_on_course(curve: bpy.types.FCurve) -> bool:
    """Whether this is one of the drivers with which the day turns a sun."""
    return curve.data_path.startswith(COURSE_PATH)


def _plain_matrix(obj: bpy.types.Object) -> Matrix | None:
    """An object's world matrix, if its own and its parents' transforms alone decide that."""
    is_steered = any(constraint.name != _COURSE for constraint in obj.constraints)
    if is_steered or obj.rigid_body or not all(map(is_on_course, moving_curves(obj))):
        return None
    if obj.parent is None:
        return obj.matrix_basis
    is_carried = obj.parent_type == "OBJECT" and obj.parent.type != "CURVE"
    above = _plain_matrix(obj.parent) if is_carried else None
    return None if above is None else above @ obj.matrix_parent_inverse @ obj.matrix_basis


def _evaluated_matrix(sun: bpy.types.Object, scene: bpy.types.Scene) -> Matrix:
    """The sun's world matrix without the day cycle, evaluated on a copy.

    It is taken on the first frame, so that the current frame does not affect it.
    """
    twin = sun.copy()
    try:
        release_course(twin)
        twin.hide_viewport = False
        with isolated_scene(scene, [twin]) as isolated:
            isolated.frame_set(scene.frame_start)
            return twin.evaluated_get(isolated.view_layers[0].depsgraph).matrix_world.copy()
    finally:
        bpy.data.objects.remove(twin)


def _toward(matrix: Matrix) -> Vector:
    return (matrix.to_3x3() @ Vector((0, 0, 1))).normalized()


def noon_direction(sun: bpy.types.Object) -> Vector:
    """The direction toward the sun, as it would be without a day cycle."""
    if _COURSE not in sun.constraints:
        return _toward(sun.matrix_world)
    matrix = _plain_matrix(sun)
    return _toward(_evaluated_matrix(sun, scene_of(sun)) if matrix is None else matrix)


def course_angles(noon: Vector) -> dict[str, str]:
    """Expressions of `hour` for the sun's tilt and turn.

    The sun follows the circle that passes through its noon direction and sets at the fixed hour.
    """
    bearing = math.atan2(noon.x, -noon.y) if noon.xy.length > 1e-6 else 0.0
    from_zenith = math.pi / 2 - max(math.asin(min(max(noon.z, -1), 1)), _LOWEST_NOON)
    # tan(latitude) × tan(declination) = -cos(sunset), and the two differ by the noon's tilt.
    half = math.tan(from_zenith) * (1 - math.cos(_SUNSET)) / 2
    declination = math.atan(math.sqrt(half**2 - math.cos(_SUNSET)) - half)
    sine, cosine = math.sin(declination + from_zenith), math.cos(declination + from_zenith)
    slope, turn = math.tan(declination), "(hour - 12) * pi / 12"
    rise = f"{math.cos(declination):.7g} * ({sine * slope:.7g} + {cosine:.7g} * cos({turn}))"
    around = f"atan2(sin({turn}), {sine:.7g} * cos({turn}) - {slope * cosine:.7g})"
    # With its noon in the north, as in the southern hemisphere, the sun goes counterclockwise.
    sign = "+" if noon.y > 1e-4 else "-"
    return {"x": f"acos(min({rise}, 1))", "z": f"{bearing:.7g} {sign} {around}"}


def _drive_course(scene: bpy.types.Scene, sun: bpy.types.Object, noon: Matrix) -> None:
    drive(sun, f"{COURSE_PATH}.influence", a=(scene, CYCLE))
    for axis, angle in course_angles(_toward(noon)).items():
        for end in ("min", "max"):
            drive(sun, f"{COURSE_PATH}.{end}_{axis}", -1, angle, hour=(scene, HOUR))


def _keep_noon(sun: bpy.types.Object, matrix: Matrix) -> Matrix:
    """Return the sun's matrix at noon, and restore it if Blender has overwritten it.

    Parenting, or applying the visual transform, stores the present hour's turn as the sun's own
    rotation.
    """
    course, now = sun.constraints[_COURSE], _toward(matrix)
    shown = _toward(Euler((course.min_x, 0, course.min_z)).to_matrix())
    noon = Vector(sun.get(_NOON, now))
    if (now - shown).length < _SAME < (now - noon).length:
        turn = now.rotation_difference(noon).to_matrix() @ matrix.to_3x3()
        turned = Matrix.Translation(matrix.translation[:]) @ turn.to_4x4()
        sun.matrix_basis = sun.matrix_basis @ matrix.inverted_safe() @ turned
        return turned
    if _NOON not in sun or (now - noon).length > 0:
        sun[_NOON] = now[:]
    return matrix


def set_course(scene: bpy.types.Scene, sun: bpy.types.Object) -> None:
    """Give the sun its constraint and drivers. An evaluated noon is left to `sample_course`."""
    noon = _plain_matrix(sun)
    if _COURSE not in sun.constraints:
        course = sun.constraints.new("LIMIT_ROTATION")
        course.name, course.euler_order = _COURSE, "XYZ"
        course.use_limit_x = course.use_limit_y = course.use_limit_z = True
        noon = sun.matrix_world.copy() if noon is None else noon
    if (place := sun.constraints.find(_COURSE)) != len(sun.constraints) - 1:
        sun.constraints.move(place, len(sun.constraints) - 1)
    if noon is not None:
        sun.pop(_SAMPLED_FROM, None)
        _drive_course(scene, sun, _keep_noon(sun, noon))


def sample_course(scene: bpy.types.Scene, sun: bpy.types.Object) -> None:
    """Update the course of a sun that is aimed by constraints, bones or animation."""
    is_sampled = _COURSE in sun.constraints and _plain_matrix(sun) is None
    if is_sampled and sun.get(_SAMPLED_FROM) != motion_signature(sun, scene):
        _drive_course(scene, sun, _evaluated_matrix(sun, scene))
        # The signature is taken again, since the course's own drivers are part of it.
        sun[_SAMPLED_FROM] = motion_signature(sun, scene)


def release_course(sun: bpy.types.Object) -> None:
    if _COURSE in sun.constraints:
        undrive(sun, COURSE_PATH)
        sun.constraints.remove(sun.constraints[_COURSE])
        for key in (_SAMPLED_FROM, _NOON):
            sun.pop(key, None)
