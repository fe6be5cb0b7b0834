"""The fitted coefficients. `python -m benchmarks.fit_differences` writes them."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from pressgap import settings
from pressgap.arrays import Floats

PATH = Path(__file__).with_name("fitted.json")


@dataclass(frozen=True)
class Fitted:
    """The dictionaries are logistic regressions: a coefficient for each feature used, and an intercept."""

    independent: dict[str, float]
    translated: dict[str, float]
    newsworthiness: dict[str, float]
    hard_news: list[float]
    """The direction in the default encoder's space from protocol and colour to decisions and tolls."""


@cache
def load() -> Fitted:
    return Fitted(**json.loads(PATH.read_bytes()))


def fits_the_encoder() -> bool:
    """Whether the configured model is the one that the fit was made on, by name or as a copy in a folder."""
    name = settings.DEFAULT_MODEL.rpartition("/")[2]
    return name in settings.model()


def probabilities(features: dict[str, Floats], coefficients: dict[str, float]) -> Floats:
    log_odds = sum(
        weight * (1 if name == "intercept" else features[name]) for name, weight in coefficients.items()
    )
    return np.asarray(1 / (1 + np.exp(-log_odds)))
