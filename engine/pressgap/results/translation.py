"""Help across the language barrier."""

from pressgap.results.base import Model


class TranslationResults(Model):
    """The fields that this step adds to a comparison."""
