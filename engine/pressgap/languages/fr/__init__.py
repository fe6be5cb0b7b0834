"""French, whose articles and pronouns are elided onto the next word."""

import regex

from pressgap.languages.base import Language


class Elided(Language):
    """Also serves Italian and Catalan."""

    token_pattern = regex.compile(
        r"( (?i:[cdjlmnst]|\p{L}{0,6}qu|(?:a|da|de|ne|su)ll|un)(?=['’]\p{L}) |"
        + Language.token_pattern.pattern.removeprefix("("),
        regex.VERBOSE,
    )
