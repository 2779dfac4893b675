"""Coordinate systems, from EPSG codes, GeoTIFF keys and the text of .prj files."""

import math
import re
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from . import epsg
from .geodesy import DEGREES, Mercator, System, parallel_scale

FOOT, US_SURVEY_FOOT = 0.3048, 1200 / 3937

_GEOGRAPHIC_MODEL, _MERCATOR_METHOD, _USER_DEFINED = 2, 7, 32767
_DEGREES_PER_UNIT = {9101: math.degrees(1), 9103: 1 / 60, 9104: 1 / 3600, 9105: 0.9}
# A GeoTIFF key has 16 bits, and some programs truncate Esri's and Google's codes to fit.
_WRAPPED_CODES = {code % 2**16: code for code in (102100, 102113, 900913)}
_NUMBER = r"([-+]?\d{1,20}(?:\.\d{0,30})?(?:E[-+]?\d{1,2})?)"
_WEB = re.compile(r"WEB.MERCATOR|PSEUDO.MERCATOR|AUXILIARY.SPHERE|GOOGLE|NADGRIDS=@NULL|POPULAR.V")


class Reference(NamedTuple):
    """A file's coordinate system and unit of height. Each is None if the file does not say."""

    system: System | None = None
    height_unit: float | None = None

    @property
    def meters_per_height(self) -> float:
        """The meters in one unit of height.

        Surveys in feet rarely name a vertical unit, and give their heights in feet too.
        """
        is_projected = self.system and not self.system.is_geographic
        return self.height_unit or min(self.system.unit if self.system and is_projected else 1, 1)


@cache
def _by_code(table: str) -> dict[int, Any]:
    runs = [(run.split("-"), x) for x, text in getattr(epsg, table).items() for run in text.split()]
    return {code: x for ends, x in runs for code in range(int(ends[0]), int(ends[-1]) + 1)}


def _projected(code: int) -> System:
    code = _WRAPPED_CODES.get(code, code)
    found = _by_code("MERCATORS").get(code)
    return System(_by_code("MAP_UNITS").get(code, 1.0), False, found and Mercator(*found), code)


def named_unit(text: str) -> float | None:
    """The meters in the unit that a text mentions, or None."""
    if re.search(r"ftUS|us-ft|US.survey.f|Foot_US", text, re.IGNORECASE):
        return US_SURVEY_FOOT
    if re.search(r"(?<![a-z])(ft|foot|feet)(?![a-z])", text, re.IGNORECASE):
        return FOOT
    short = {"m": 1.0, "dm": 0.1, "cm": 0.01, "mm": 0.001}.get(text.strip().lower())
    return 1.0 if re.fullmatch(r"met(er|re)s?", text, re.IGNORECASE) else short


def reference_of_keys(keys: dict[str, Any]) -> Reference:
    """The reference that GeoTIFF keys describe.

    ArcGIS puts its own description into a citation key, where other programs give a code or
    parameters.
    """

    def key(name: str, default: float | str | None = 0) -> Any:
        return keys.get(f"{name}GeoKey", default)

    citation = f"{key('GTCitation', '')} {key('PCSCitation', '')}"
    cited = reference_of_text(citation.partition("ESRI PE String = ")[2])
    height_unit = (
        _by_code("UNITS").get(key("VerticalUnits"))
        or _by_code("HEIGHT_UNITS").get(key("VerticalCSType"))
        or cited.height_unit
    )
    model, code = key("GTModelType"), int(key("ProjectedCSType"))
    if model == _GEOGRAPHIC_MODEL or not (model or code or not key("GeographicType")):
        unit = _DEGREES_PER_UNIT.get(key("GeogAngularUnits"), 1.0)
        return Reference(replace(DEGREES, unit=unit), height_unit)
    if code not in (0, _USER_DEFINED):
        system = _projected(code)
    elif cited.system or not (model or key("ProjLinearUnits")):
        return Reference(cited.system, height_unit)
    else:
        # After a "+" comes the vertical system, whose unit may differ.
        system = System(named_unit(citation.partition(" + ")[0]) or 1.0)
    unit = _by_code("UNITS").get(key("ProjLinearUnits")) or key("ProjLinearUnitSize") or system.unit
    mercator = system.mercator
    is_web = bool(_WEB.search(citation.upper()))
    if not mercator and (is_web or key("ProjCoordTrans") == _MERCATOR_METHOD):
        scale = key("ProjScaleAtNatOrigin", 1.0) * parallel_scale(key("ProjStdParallel1"))
        is_round = key("GeogSemiMinorAxis") == key("GeogSemiMajorAxis", None)
        mercator = Mercator(scale, key("ProjFalseNorthing") * unit, is_web or is_round)
    return Reference(replace(system, unit=float(unit), mercator=mercator), height_unit)


def reference_of_text(text: str) -> Reference:
    """WKT 1 or 2, a code such as EPSG:2263, or ArcInfo's lines of keys and values."""
    text = text.strip().upper()
    if code := re.fullmatch(r"(?:EPSG|ESRI):(\d{1,6})", text):
        return Reference(DEGREES if code[1] in ("4326", "4269") else _projected(int(code[1])))
    flat, *vertical = re.split(r"VERT_?CS|VERTCRS|ZUNITS", text, maxsplit=1)
    if "[" not in text:
        # In ArcInfo's form, the unit of heights comes before that of the map.
        units = dict(re.findall(r"\b(Z?UNITS)[ \t=]+(\S+)", text))
        height_unit, unit = (named_unit(units.get(name, "")) for name in ("ZUNITS", "UNITS"))
    else:
        height_unit, unit = _last_unit("".join(vertical)), _last_unit(flat)
    if not re.search(r"PROJC|LOCAL_CS|ENGCRS|GEOGC|GEODCRS|PROJECTION\s|\+PROJ=", text):
        return Reference()
    if re.search(r"GEOGC|GEODCRS|PROJECTION\s+GEOGRAPHIC|=LONGLAT", flat) and "PROJC" not in flat:
        return Reference(DEGREES, height_unit)
    unit = unit or named_unit(flat) or 1.0
    return Reference(System(unit, mercator=_mercator_of(flat, unit)), height_unit)


def _last_unit(wkt: str) -> float | None:
    """The last unit of length in some WKT, since a system's own unit follows those of its parts."""
    units = re.findall(rf'UNIT\s*\[\s*"([^"]{{0,60}})"\s*,\s*{_NUMBER}', wkt)
    lengths = [float(size) for name, size in units if not re.search("DEG|GRAD|RADIAN|UNITY", name)]
    return lengths[-1] if lengths and 1e-9 < lengths[-1] < 1e9 else None


def _mercator_of(text: str, unit: float) -> Mercator | None:
    def parameter(name: str, default: float) -> float:
        found = re.search(rf'(?:{name})[^",]{{0,30}}"\s*,\s*{_NUMBER}', text)
        return float(found[1]) if found else default

    is_web = bool(_WEB.search(text))
    if not (is_web or re.search(r'(PROJECTION|METHOD)[\s\["]{1,20}MERCATOR|=(WEB)?MERC\b', text)):
        return None
    scale = parameter("SCALE.FACTOR", 1) * parallel_scale(parameter("STANDARD.PARALLEL", 0))
    is_round = bool(
        re.search(r'(SPHEROID|ELLIPSOID)\["[^"]{0,60}",[\d.]{1,30},0(\.0*)?[\],]', text)
    )
    return Mercator(scale, parameter("FALSE.NORTHING", 0) * unit, is_web or is_round)
