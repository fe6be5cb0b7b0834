"""Tell a translation or a copy from two independent reports on one subject."""

import numpy as np

from pressgap.arrays import Floats

_MATCH = 0.55
_NEAR_BEST = 0.08
_LEAST_SHARE = 0.6
_LEAST_MEAN = 0.66
_LONG_RUN, _NEARLY_ALL = 7, 0.85
_FEW, _LEAST_MEAN_OF_FEW = 4, 0.82


def in_step(cosines: Floats, row: int, column: int) -> bool:
    """Whether two runs of sentences match one for one and in order, with `row` matching `column`.

    Reports on one event are alike everywhere, so high cosines prove nothing: their order does.
    """
    if cosines[row, column] < min(cosines[row].max(), cosines[:, column].max()) - _NEAR_BEST:
        return False
    best = cosines.argmax(axis=1)
    rows = np.arange(len(cosines))
    # A long run in perfect order is no chance, however freely each sentence was translated.
    if len(rows) >= _LONG_RUN and np.mean(best - column == rows - row) >= _NEARLY_ALL:
        return True
    rows = rows[(cosines.argmax(axis=0)[best] == rows) & (cosines[rows, best] >= _MATCH)]
    # Sentences are split a little differently in each language, so the diagonal may drift.
    drift = np.abs((rows - row) - (best[rows] - column))
    rows = rows[drift <= 1 + np.abs(rows - row) // 2]
    rows = rows[best[rows] >= np.maximum.accumulate(best[rows])]
    overlap = min(row, column) + min(cosines.shape[0] - row, cosines.shape[1] - column)
    if len(rows) < max(2, _LEAST_SHARE * overlap):
        return False
    return bool(
        cosines[rows, best[rows]].mean() >= (_LEAST_MEAN if len(rows) >= _FEW else _LEAST_MEAN_OF_FEW)
    )
