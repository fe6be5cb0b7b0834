"""Evidence that two numbers are about different things."""

from pressgap.figures.mentions import Mention, Name
from pressgap.figures.tables import PEOPLE

_SAME_NAME = 0.75  # Two different provinces reach 0.7 in this encoder.


def subjects_clash(first: Mention, second: Mention) -> bool:
    """Dead against injured, or missiles against schools."""
    one, other = first.meaning, second.meaning
    if one.measure and other.measure and one.measure != other.measure:
        return True
    things = {one.thing, other.thing}
    return None not in things and len(things) == 2 and not ("people" in things and things <= PEOPLE)


def scopes_clash(first: Mention, second: Mention) -> bool:
    """A forecast against a count, another year, another place."""
    return (
        first.qualifiers != second.qualifiers
        or (not first.fixed and days_clash(first, second))
        or first.years != second.years
        or first.meaning.target != second.meaning.target
        or (not first.meaning.target and places_clash(first, second))
    )


def days_clash(first: Mention, second: Mention) -> bool:
    return bool(first.stated_days and second.stated_days and not first.stated_days & second.stated_days)


def places_clash(first: Mention, second: Mention) -> bool:
    """Whether each number stands by a name that the other's sentence lacks."""
    if first.countries and second.countries and not first.countries & second.countries:
        return True
    return _names_its_own(first, second) and _names_its_own(second, first)


def share_a_name(first: Mention, second: Mention) -> bool:
    """Other than a country's, which many people and things have in common."""
    return _any_match([name for name in first.names if not name.term.isupper()], second.names)


def _names_its_own(mention: Mention, other: Mention) -> bool:
    own = [name for name in mention.names if name.in_clause]
    return bool(own) and not _any_match(own, other.names)


def _any_match(ours: list[Name], theirs: list[Name]) -> bool:
    return any(
        one.term == other.term or one.vector @ other.vector >= _SAME_NAME for one in ours for other in theirs
    )
