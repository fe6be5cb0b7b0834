"""How much the other side was publishing when an article came out."""

import numpy as np

from pressgap.arrays import Floats


def volume_ratios(days: Floats, other_days: Floats) -> Floats:
    """For each article, how many the other side published within a day of it for each of its own side's.

    It is 0 where the other side was silent: outside its period, or in a gap.
    """
    known, other_known = (np.sort(side[~np.isnan(side)]) for side in (days, other_days))
    overall = len(other_days) / len(days)
    if 2 * len(other_known) < len(other_days):
        return np.full(len(days), overall)
    own, others = (
        np.searchsorted(side, days + 1, "right") - np.searchsorted(side, days - 1)
        for side in (known, other_known)
    )
    ratios: Floats = ((days >= other_known[0]) & (days <= other_known[-1])) * others / np.maximum(own, 1)
    if 2 * len(known) < len(days):
        return overall * (np.isnan(days) | (ratios > 0))
    return ratios
