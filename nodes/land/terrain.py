"""The terrain modifier."""

from types import SimpleNamespace
from typing import Any

from ...core.attributes import FLOW, SEDIMENT
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group, setting_inputs
from ...formulas.basics import FLAT, mix, saturate, scaled, seed_offset, smoothstep, vector
from ...settings.terrain import DETAIL, MAX_NOISE_RESOLUTION, SHAPE, TERRAIN
from ..basics import call_group, index, own_matrix, position, store, switched
from .stages import Stage, land_modifier

# The modifier's inputs that tie the noise to a place other than the terrain's own.
IS_PINNED, PINNED_AT = "Is Pinned", ("Pinned Location", "Pinned Rotation", "Pinned Scale")


def _noise(point: Socket, detail: Value = 0.0, roughness: Value = 0.5) -> Socket:
    """Blender's own noise, which never repeats."""
    return g.NoiseTexture(
        point, scale=1.0, detail=detail, roughness=roughness, noise_dimensions="2D"
    ).o.factor


def _noise_point(land: SimpleNamespace, to_world: Socket) -> Socket:
    """The position at which to read the noise. It is in world space, so neighboring tiles meet."""
    world = position().transform(to_world) + vector(land.offset_x, land.offset_y)
    return scaled(world * FLAT, 1.0 / land.scale)


def _terrain_inputs(tree: Builder, names: str) -> SimpleNamespace:
    return setting_inputs(tree, [TERRAIN[name] for name in names.split()])


@geometry_group("Island")
def island(tree: Builder) -> None:
    """Bays and beaches at half height, hills inland, and open sea along the whole border."""
    land, hills = _terrain_inputs(tree, "size seed"), tree.inputs.float("Hills")
    with framed("Coast"):
        place = scaled(position() * FLAT, 2.0 / land.size)
        radius = place.length()
        bays = _noise(scaled(place, 1.7) + scaled(seed_offset(land.seed), 3.0), 3.0) - 0.5
        wobble = (bays * 1.7 + (hills - 0.5) * 0.3) * (1.0 - smoothstep(0.7, 1.0, radius))
        inland = 0.6 - radius * radius * 1.1 + wobble
    with framed("Beach, hills and sea bed"):
        beach = (inland * 2.0).clamp(-1.0, 1.0) * 0.1
        rise = smoothstep(0.05, 0.8, inland) * (hills * 0.75 + 0.25)
        level = (beach + (rise - smoothstep(0.0, 0.5, -inland)) * 0.9) * 0.5 + 0.5
    level >> tree.outputs.float("Level")


@geometry_group("Crags")
def crags(tree: Builder) -> None:
    """Pyramids that meet in sharp crests, with smaller ones as buttresses on their flanks."""
    point, hills = tree.inputs.vector("Point"), tree.inputs.float("Hills")
    twist = g.NoiseTexture(point, scale=2.6, detail=2.0, noise_dimensions="2D").o.color
    point = point + scaled(scaled(twist, 1.0) - 0.5, 0.17)
    level: Any = 0.0
    for scale, height in ((1.35, 1.0), (3.4, 0.4), (7.9, 0.2), (18.0, 0.085)):
        with framed(f"{scale} to a hill"):
            cell = g.VoronoiTexture(point, scale=scale, voronoi_dimensions="2D").o.distance
            # The power makes hollows round and crests sharp. Small crags stay on high ground.
            shape = (cell * 1.15) ** 1.6
            spur = (shape - 0.33) * height
            level = shape if height == 1 else level + spur * saturate(level * 2.6)
    level = (level * (hills * 0.5 + 0.62)).max(0.0)
    # Only the very highest peaks are pressed down, to stay within the land's height.
    (level / (level**5.0 + 1.0) ** 0.2) >> tree.outputs.float("Level")


@geometry_group("Noise Shapes")
def noise_shapes(tree: Builder) -> None:
    """Each shape of land, from 0 to 1."""
    land = _terrain_inputs(
        tree, "size scale seed detail roughness warp offset_x offset_y terraces valley ridges"
    )
    with framed("Place and warp"):
        place = _noise_point(land, tree.inputs.matrix("Matrix"))
        point = place + scaled(seed_offset(land.seed), 6.0)
        twist = g.NoiseTexture(point, scale=0.7, detail=1.0, noise_dimensions="2D").o.color
        twisted = point + scaled(g.VectorMath.subtract(twist, 0.5).o.vector, land.warp)
        point = (land.warp > 0.0).switch.vector(point, twisted)
    with framed("Hills"):
        hills = ((_noise(point, land.detail, land.roughness) - 0.5) * 4.0).tanh() * 0.5 + 0.5
    with framed("Mountains"):
        ridges = g.NoiseTexture(
            point,
            scale=0.7,
            detail=land.detail,
            roughness=land.roughness,
            offset=1.0,
            gain=2.0,
            noise_dimensions="2D",
            noise_type="RIDGED_MULTIFRACTAL",
        ).o.factor
        roughness = land.roughness.min(0.999)
        tallest = (1.0 - roughness ** (land.detail + 1.0)) / (1.0 - roughness)
        mountains = saturate(ridges / tallest) * (hills * 0.55 + 0.45)
        craggy = mix(mountains, crags(point=point, hills=hills).o.level, land.ridges)
        mountains = (land.ridges > 0.0).switch.float(mountains, craggy)
    with framed("Valley"):
        meander = (_noise(vector(y=place.y * 0.8) + seed_offset(land.seed)) - 0.5) * 0.7
        banks = mix(1.0, smoothstep(0.02, 0.85, (place.x + meander).abs()), land.valley)

    def carved(height: Socket) -> Socket:
        return (land.valley > 0.0).switch.float(height, height * banks)

    steps = carved(hills) * land.terraces
    levels = {
        "Hills": carved(hills),
        "Mountains": carved(mountains),
        "Terraces": (steps.floor() + smoothstep(0.6, 1.0, steps.fraction())) / land.terraces,
        "Island": call_group(island, land, hills=hills).level,
    }
    for name, level in levels.items():
        level >> tree.outputs.float(name)


def _pixels(image: Socket, share: Socket, interpolation: str = "Linear") -> Socket:
    """The image at a share of the way from its first sample to its last."""
    info = g.ImageInfo(image).o
    size = vector(info.width, info.height, 1.0)
    uv = (share * (size - 1.0) + 0.5) / size
    return g.ImageTexture(image, uv, interpolation=interpolation, extension="EXTEND").o.color


@land_modifier("Terrain", Stage.BASE)
def terrain(tree: Builder) -> None:
    """Land from noise or from a heightmap."""
    tree.inputs.geometry("Geometry")
    land = setting_inputs(tree, (*SHAPE, *DETAIL))
    with tree.inputs.panel("Data", default_closed=True):
        material = tree.inputs.material("Material")
        heightmap = tree.inputs.image("Heightmap")
        lowest = tree.inputs.float("Map Lowest", description="The heightmap's lowest sample")
        relief = tree.inputs.float("Map Relief", 1.0, "Its highest sample less its lowest")
        aspect = tree.inputs.vector("Map Aspect", (1, 1, 0), "Its sides over the longer one")
        eroded = tree.inputs.image(
            "Erosion Map", description="Relative change of height, flow, sediment"
        )
        is_pinned = tree.inputs.boolean(IS_PINNED, description="The land moves with its level")
        defaults = zip(PINNED_AT, ((0, 0, 0), (0, 0, 0), (1, 1, 1)), strict=True)
        pinned = g.CombineTransform(*(tree.inputs.vector(*x) for x in defaults)).o.transform

    with framed("Shapes"):
        noises = call_group(
            noise_shapes, land, matrix=is_pinned.switch.matrix(own_matrix(), pinned)
        )
        shapes = {
            name: (0.5 if name == "Flat" else noises[name]) * land.height
            + (land.base - land.height * 0.5)
            for name in ("Hills", "Flat", "Mountains", "Terraces", "Island")
        }
    with framed("Grid"):
        info = g.ImageInfo(heightmap).o
        longer = info.width.max(info.height)
        is_map = g.MenuSwitch.boolean(
            land.shape, dict.fromkeys(shapes, False) | {"Heightmap": True}
        )
        mapped = is_map.o.output & (longer > 1)
        cells = land.resolution.min(longer.max(MAX_NOISE_RESOLUTION)).max(2) - 1
        columns, rows = (
            mapped.switch.integer(cells, round(cells * (side - 1) / (longer - 1)).max(1)) + 1
            for side in (info.width, info.height)
        )
        sides = scaled(mapped.switch.vector(FLAT, aspect), land.size)
        grid = g.Grid(sides.x, sides.y, columns, rows).o.mesh
        share = vector((index() // rows) / (columns - 1), (index() % rows) / (rows - 1))
    with framed("Height"):
        # Where the grid matches the file's, the nearest sample is read, because interpolation would
        # lose the last bits.
        samples = (cells + 1 == longer).switch.color(
            _pixels(heightmap, share), _pixels(heightmap, share, "Closest")
        )
        gain = mapped.switch.float(0.0, land.height / relief)
        # Elevation data at its true height passes through bit for bit.
        pivot = (abs(gain - 1.0) > 0.0).switch.float(0.0, lowest)
        height = (samples.r - pivot) * gain + (land.base - (lowest - pivot) * gain)
        for name, shape in shapes.items():
            height = is_map.o[name].switch.float(height, shape)
        mesh = g.SetPosition(grid, offset=vector(z=height)).o.geometry
    with framed("Erosion"):
        erosion = _pixels(eroded, share)
        worn = g.SetPosition(
            mesh, offset=vector(z=erosion.r * (land.erosion * land.height))
        ).o.geometry
        worn = store(worn, FLOW, erosion.g * land.erosion)
        worn = store(worn, SEDIMENT, erosion.b * land.erosion)
        mesh = switched(g.ImageInfo(eroded).o.width > 0, mesh, worn)
    smooth = g.SetShadeSmooth.face(mesh)
    g.SetMaterial(smooth, material=material) >> tree.outputs.geometry("Geometry")
