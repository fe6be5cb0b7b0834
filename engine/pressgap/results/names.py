"""Who each side names, and in what words."""

from pressgap.results.base import CountBySide, Model, StringsBySide


class Name(Model):
    forms: StringsBySide
    mentions: CountBySide


class NameResults(Model):
    """The fields that this analysis adds to a comparison."""

    names: list[Name] = []
