"""Names of the attributes that pass between Geometry Nodes, shaders and Python."""

from enum import IntEnum

# These are on every face of a tuft. Positions and directions are in world space.
ROOT = "gs_root"
NORMAL = "gs_normal"  # the ground's normal at the root
TUFT = "gs_tuft"  # a random number, the rank for thinning, and the Part
ON_FACES = (ROOT, NORMAL, TUFT)
# This is on every vertex of a tuft.
POINT = "gs_point"  # sprite U, sprite V, and length along the stem
# A field that has no use for one of these leaves it out, so it reads as zero.
LEAN = "gs_lean"  # rest bend in radians as X and Y, and the curve setting in Z
PUSH = "gs_push"  # characters' summed push
SHADE = "gs_shade"  # 1 where the root lies in a shadow
TINT = "gs_tint"  # the ground's own color at the root
CUT = "gs_cut"  # 1 over the height to which a tuft is cut
CLUMP = "gs_clump"  # the change of brightness that a clump's tufts share

# On the ground, and copied to its tufts.
FLOW = "gs_flow"
SEDIMENT = "gs_sediment"
DEPTH = "gs_depth"  # metres below the water level
LAYER = "gs_layer:"  # with a layer's name appended, it holds that layer's weight

# Before an export joins meshes, it stores each mesh's local position, generated coordinates and
# face indices in these.
OWN_POSITION, GENERATED, OWN_FACE = "gs_own_position", "gs_generated", "gs_own_face"

# On the roots, between the modifiers of a field.
DENSITY = "gs_density"
HEIGHT = "gs_height"
UV = "gs_uv"
RANK = "gs_rank"

# On tile instances. The distance that thinning goes by is view.x + view.y × |root − eye|.
EYE = "gs_eye"
VIEW = "gs_view"  # X and Y are in units of the detail distance, and Z is 1 / reach
TIER = "gs_tier"
CENTER = "gs_center"
RADIUS = "gs_radius"

# On the vertices of a plant's model, in its own space, where it is one unit high.
ANCHOR = "gs_anchor"  # where a card is lit, or the middle of a limb
PUFF = "gs_puff"  # the middle of the mass of leaves that the vertex belongs to
# U and V on the leaf sheet and the Card, or U and V on the bark and minus its furrows' depth.
LEAF = "gs_leaf"
TONE = (
    "gs_tone"  # highlight or moss, depth in the shade, and a card's random number or bark's marks
)
SWAY = "gs_sway"  # how far the vertex follows its puff and flutters, and the puff's phase
DETAIL = "gs_detail"  # the rank for fullness, and the first and last tier that show the vertex
MERGES = "gs_merges"  # 1 on cards that get fewer and larger with distance
# 1 on the cards of the far tier.
IS_FAR = "gs_is_far"
# An opaque card that is scaled by this factor hides as much sun as the full card's leaves do.
CARD_COVER = 0.62
# This share of the cards that have lost their leaves shows twigs.
TWIGGY = 0.6
# How fast a cluster of leaves dwindles as its card turns edge-on, and where it starts.
EDGE_ON = (-5.0, 1.9)
VARIANT = "gs_variant"
# The tier after the three levels of detail holds the outline on which a plant stands.
FOOT = 3

# On the plants of a scatter.
PLACEMENT = "gs_placement"  # a matrix
SOWN_AT = "gs_sown_at"  # the flat place along the axes on which the scatter was sown
LEAF_COLOR = "gs_leaf_color"  # the alpha is 1 if the plant stands in a shadow
HIGHLIGHT_COLOR, BODY_COLOR = "gs_highlight_color", "gs_body_color"
# `BODY_COLOR` has this alpha on a plant that leaves its shadow to a stand-in.
HAS_STAND_IN = 2.0
FLOWER_COLOR = "gs_flower_color"  # of flowers and fruit, or in spring of blossom
BEND = "gs_bend"  # as a color: characters' push in X and Y, flexibility, and a random number

# On an impostor's card and on a stand-in, beside `POINT`, which runs from -1 to 1 across and up.
BOUNDS = "gs_bounds"  # the height of the middle, the radius and the half height
GRID = "gs_grid"  # the atlas's columns and rows of blocks, and the pixels a side of one view
# The mean brightness of the leaf art, 1 if the leaves fall, and the share of twigs in what stays.
LEAFAGE = "gs_leafage"

# On the mesh of a probe: which shape a face belongs to, and the number of models.
SHAPE, MODEL_COUNT = "gs_shape", "gs_model_count"

# On poses of the camera. With no camera, the projection is all zeros.
POSE = "gs_pose_"
ROTATION, PROJECTION = f"{POSE}rotation", f"{POSE}projection"

# On paths and their dirt.
PATH = "gs_path"  # half width, depth and wear
TRACK = "gs_track"  # above 0 where a path has worn through to dirt

# On streams, on the ground that they run over, and on their water.
STREAM = "gs_stream"  # half width, depth and speed
STREAM_FORM = "gs_stream_form"  # height of the falls, share of rocks, and width of the bare bank
LEVEL = "gs_level"  # world height of a stream's water
CURRENT = "gs_current"  # seconds from the source, meters from the middle, and strength
FOAM = "gs_foam"
FALL = "gs_fall"  # nearness to a waterfall's foot and to its lip, and 1 where the water falls
IS_WATER = "gs_is_water"  # 1 on a ground's sheet of water
CHANNEL = "gs_channel"  # meters inside the water's edge, and inside the bare bank's

# On timber and stones, whose color is their `TINT`.
GRAIN = "gs_grain"  # meters along and across the piece
FINISH = "gs_finish"  # moss, depth in the shade, and 1 on wood
# On the feet of fences and walls.
VERGE = "gs_verge"  # how much taller the grass beside the foot grows
IS_OPEN = "gs_is_open"  # 1 if grass grows on the foot too, as under a rail

# Drifts and spray have this `LEAF`, by which Cycles' rays to the sun know to pass through them.
AIRBORNE = (0.0, 0.0, -100.0)

# On the foam around things in the water, and on spray.
RIPPLE = "gs_ripple"  # nearness to a waterline, the same for its foam, and the current's strength
SPRAY = "gs_spray"  # a ball's phase, and the share of its cycle for which it shows

# On characters: vertex 0 is the character now, and the others are samples of its motion.
MOTION = "gs_motion"
SECONDS = "gs_seconds"
CUTS = "gs_cuts"  # 1 while the character cuts grass

# Rays to the sun start this far off the ground, in metres.
SHADOW_BIAS = 0.03

# A position farther than this counts as infinite. The square of this limit is still finite in
# single precision.
FARTHEST = 1e18

# The share of tufts in the near, middle and far tier.
TIER_SHARES = (1.0, 1 / 3, 1 / 9)


class Card(IntEnum):
    """What a plant's card shows. The order matters, since the nodes test for ranges."""

    BLADE = 1  # It stays on the plant, even when it has withered.
    TWIG = 2
    LEAF = 3
    BUD = 4  # It is a leaf that shows blossom in spring.
    FRUIT = 5
    FLOWER = 6
    BLOSSOM = 7


class Part(IntEnum):
    """What a face draws. Accents take ACCENT and the numbers after it."""

    SPRITE = 0
    CROSS = 1
    BLADE = 2
    OBJECT = 3
    CAP = 4
    ACCENT = 5
