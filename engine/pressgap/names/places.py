"""Countries, regions and large cities, as CLDR names them in each language."""

import re
from functools import cache

from babel import Locale, UnknownLocaleError

from pressgap.names.conventions import read_conventions

# "World", "unknown region" and the test locales are no places.
_NOT_PLACES = ("001", "ZZ", "XA", "XB", "QO")
_REMARK = re.compile(r" ?[(（].*| SAR China$")


@cache
def place_names(language: str) -> dict[str, str]:
    """Each place's spellings, with its code: a territory's, or the id of a city's time zone."""
    try:
        locale = Locale.parse(language)
    except (UnknownLocaleError, ValueError):
        return {}
    names = {
        zone["city"]: code for code, zone in locale.time_zones.items() if "city" in zone and _is_city(code)
    }
    for code, name in locale.territories.items():
        if code not in _NOT_PLACES:
            names[_REMARK.sub("", name)] = code
    for code, spellings in read_conventions(language).places.items():
        names |= dict.fromkeys(spellings, code)
    return names


@cache
def english_places() -> dict[str, str]:
    """English spellings, which the press of many languages borrows. CLDR leaves a city's to its zone's id."""
    zones = map(str, Locale.parse("zh").time_zones)  # Chinese has to spell out every one.
    return {english_name(code): code for code in zones if _is_city(code)} | place_names("en")


def english_name(code: str) -> str:
    english = Locale.parse("en")
    if is_territory(code):
        return _REMARK.sub("", english.territories.get(code, code))
    city: str = english.time_zones.get(code, {}).get("city") or code.rsplit("/", 1)[-1].replace("_", " ")
    return city


def is_territory(code: str) -> bool:
    return "/" not in code


def _is_city(zone: str) -> bool:
    # These areas' zones are named after islands, research stations and people.
    return "/" in zone and not zone.startswith(("Etc", "Antarctica", "Pacific", "Indian", "Atlantic"))
