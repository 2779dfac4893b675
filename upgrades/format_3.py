"""From format 2 to format 3."""

from .changes import WEATHER_GROUP, DropSetting, KeepValue, RenameGroup, RenameKey, Step

STEP = Step(
    changes=(
        DropSetting("geometry.tufts", "Families"),
        DropSetting("geometry.grow_plants", "Families"),
        DropSetting("geometry.scatter", "Follow Mapping", ("grass",)),
        DropSetting("shader.water", "Painted Water", ("terrain",)),
        DropSetting(WEATHER_GROUP, "Sky Style", ("weather",)),
        RenameKey("grass", "columns", "sprite_columns"),
        RenameKey("grass", "rows", "sprite_rows"),
        RenameGroup("shader.painted_water", "shader.water"),
        KeepValue("geometry.grow_plants", "Age Variation", 0, "scatters"),
        KeepValue("geometry.dress_plants", "Stand Ins", False, "scatters"),
        KeepValue("geometry.terrain", "Ridges", 0, "terrain"),
        KeepValue("geometry.terrain", "Fine Shading", False, "terrain"),
        KeepValue(WEATHER_GROUP, "Aerial Perspective", 0.0, "weather"),
        KeepValue("geometry.path", "Crossing", "Ford", "paths"),
        KeepValue("shader.mix_layers", "Far Grass", 0, "ground"),
        KeepValue("shader.mix_layers", "Shade Light", 0, "ground"),
        KeepValue("shader.mix_layers", "Reflection", 0, "ground"),
    )
)
