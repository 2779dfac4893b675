"""The sprites of a grass material: which cell a tuft shows, and how that is colored."""

from ..core.attributes import Part
from ..core.color_spaces import to_working_space
from ..core.nodebpy import s
from ..core.socket_types import Builder, Outputs, Socket
from ..core.trees import setting_input, setting_inputs, shader_group
from ..formulas.basics import above, mix, mix_vectors, scaled, vector
from ..formulas.switches import switch_floats, switch_vectors
from ..settings.grass import ACCENT_COUNT, GRASS

# The part that each sprite draws, by the name of its nodes.
SPRITES = {
    "Tuft": Part.SPRITE,
    "Cap": Part.CAP,
    **{f"Accent {index + 1}": Part.ACCENT + index for index in range(ACCENT_COUNT)},
}
# The node whose image holds several sprites, so that one read serves them all.
MONTAGE = "Montage"
# The smallest graphics cards have 16 samplers. EEVEE takes up to ten, and our noise takes one.
SPARE_SAMPLERS = 5
_SPRITE = "U, V, and a random number"
_CHOSEN = "1 on the tufts that show this sprite"


@shader_group("Sprite Cell")
def sprite_cell(tree: Builder) -> None:
    """Where a point of a tuft's sprite lies on its sheet."""
    sprite = tree.inputs.vector("Sprite", description=_SPRITE)
    grid = tree.inputs.vector("Grid", description="Columns and rows")
    cell = (sprite.z * grid.x * grid.y).floor()
    # Adding a half keeps a graphics card from rounding 3 / 3 to a little less than 1.
    row = ((cell + 0.5) / grid.x).floor()
    inside = sprite.max(0.0005).min(0.9995)
    ((vector(cell - row * grid.x, row) + inside) / grid) >> tree.outputs.vector("Vector")


@shader_group("Atlas")
def atlas(tree: Builder) -> None:
    """Picks one cell of a sprite sheet."""
    sprite = tree.inputs.vector("Sprite", description=_SPRITE)
    own = setting_inputs(tree, GRASS.values(), "Tuft Atlas")
    with tree.inputs.panel("In the Montage", default_closed=True):
        before = {name: tree.inputs.vector(f"{name} Before") for name in ("Grid", "Region")}
        chosen = tree.inputs.float("Chosen", 0.0, _CHOSEN)
        region = tree.inputs.vector("Region", description="Width, height and bottom, or zero")
    grid = vector(own.columns, own.rows)
    sprite_cell(sprite=sprite, grid=grid).o.vector >> tree.outputs.vector("Vector")
    for name, value in (("Grid", grid), ("Region", region)):
        picked = mix_vectors(before[name], value, chosen)
        switch_vectors(region.length(), before[name], picked) >> tree.outputs.vector(name)


@shader_group("Accent")
def accent(tree: Builder) -> None:
    """Draws a sprite in its color on the chosen tufts, over the sprites drawn before it."""
    before, alpha_before = tree.inputs.color("Before"), tree.inputs.float("Alpha Before", 1.0)
    chosen = tree.inputs.float("Chosen", description=_CHOSEN)
    sprite, alpha = tree.inputs.color("Sprite"), tree.inputs.float("Alpha", 1.0)
    grass = tree.inputs.color("Grass", description="The color of stems and leaves")
    color = setting_input(tree, GRASS["accent_1_color"])
    coloring = setting_input(tree, GRASS["accent_1_coloring"])
    gain = tree.inputs.float("Gain", 1.0, "Brightens a dark image before it is tinted")
    is_used = tree.inputs.boolean("Used", True, "Off leaves this sprite out of the shader")
    pixel = s.VectorMath.absolute(sprite).o.vector
    tinted = scaled(scaled(color, gain), s.RGBToBW(sprite).o.val)
    is_gray = above(0.02, pixel.distance(vector(pixel.y, pixel.y, pixel.y)))
    # Pure green is a Color node, so that Blender converts it along with the sprite when the working
    # space changes.
    swatch = s.Color().o.color
    swatch.socket.default_value = (*to_working_space((0, 1, 0)), 1)
    greenness = pixel.y / s.SeparateXYZ(swatch).o.y
    off_green = abs(pixel - scaled(swatch, greenness))
    is_stem = above(0.01, off_green.x + off_green.y + off_green.z)
    petals = mix_vectors(mix_vectors(pixel, tinted, is_gray), scaled(grass, greenness), is_stem)
    drawn = s.MenuSwitch.vector(coloring, {"Petals": petals, "Tinted": tinted, "Own": pixel})
    over = mix_vectors(before, drawn.o.output, chosen)
    switch_vectors(is_used, before, over) >> tree.outputs.color("Color")
    cut = mix(alpha_before, alpha, chosen)
    switch_floats(is_used, alpha_before, cut) >> tree.outputs.float("Alpha")


def _image(name: str, uv: Socket) -> Outputs:
    image = s.ImageTexture(uv, interpolation="Closest", extension="EXTEND")
    image.node.name = image.node.label = name
    return image.o


def draw_sprites(place: Socket, part: Socket, grass: Socket) -> tuple[Socket, Socket]:
    """Add every sprite's nodes to the material being built. Returns the color and the alpha."""
    color, alpha, before = grass, 1.0, {}
    for name, own in SPRITES.items():
        is_tuft = own == Part.SPRITE
        # Each sprite is drawn over the ones before it, so a lower bound on the part is enough.
        chosen = above(Part.CROSS + 0.5, part) if is_tuft else above(part, own - 0.5)
        cell = atlas(f"{name} Atlas", sprite=place, chosen=1.0 if is_tuft else chosen, **before).o
        image = _image(f"{name} Image", cell.vector)
        drawn = accent(
            name,
            before=color,
            alpha_before=alpha,
            chosen=chosen,
            sprite=image.color,
            alpha=image.alpha,
            grass=grass,
            **({"color": grass} if is_tuft else {}),
        ).o
        color, alpha = drawn.color, drawn.alpha
        before = {"grid_before": cell.grid, "region_before": cell.region}
    uv, region = (
        sprite_cell(sprite=place, grid=before["grid_before"]).o.vector,
        before["region_before"],
    )
    _image(MONTAGE, uv * region + vector(y=region.z))
    return color, above(alpha, 0.5)
