"""Every feature, in the order in which recipes build them and the upkeep visits them."""

from .characters.declaration import FEATURE as CHARACTERS
from .drifts.declaration import FEATURE as DRIFTS
from .fences.declaration import FEATURE as FENCES
from .finish.declaration import FEATURE as FINISH
from .grass.declaration import FEATURE as GRASS
from .ground.declaration import FEATURE as GROUND
from .gusts.declaration import FEATURE as GUSTS
from .landforms.declaration import FEATURE as LANDFORMS
from .layers.declaration import FEATURE as LAYERS
from .palette.declaration import FEATURE as PALETTE
from .paths.declaration import FEATURE as PATHS
from .pixel_art.declaration import FEATURE as PIXEL_ART
from .placing.declaration import FEATURE as PLACING
from .ponds.declaration import FEATURE as PONDS
from .props.declaration import FEATURE as PROPS
from .regions.declaration import FEATURE as REGIONS
from .scatter.declaration import FEATURE as SCATTER
from .skylines.declaration import FEATURE as SKYLINES
from .streams.declaration import FEATURE as STREAMS
from .terrain.declaration import FEATURE as TERRAIN
from .water.declaration import FEATURE as WATER
from .weather.declaration import FEATURE as WEATHER

FEATURES = (
    TERRAIN,
    SKYLINES,
    LANDFORMS,
    GROUND,
    LAYERS,
    PONDS,
    STREAMS,
    PATHS,
    REGIONS,
    PROPS,
    PLACING,
    CHARACTERS,
    GUSTS,
    WEATHER,
    FENCES,
    SCATTER,
    GRASS,
    DRIFTS,
    WATER,
    PALETTE,
    PIXEL_ART,
    FINISH,
)
