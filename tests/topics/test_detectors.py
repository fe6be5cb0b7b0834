"""The change detectors, on synthetic series."""

from math import nan

import numpy as np
import pytest
from scipy.sparse import csr_array

from pressgap.topics.bridges import unit_rows
from pressgap.topics.narrowing import Durations, Episode, find_narrowings, measure_repetition
from pressgap.topics.rises import find_rises

DAILY = Durations.of(1)


def levels(*runs):
    return np.concatenate([np.full(length, level) for length, level in runs])


def simulate(random, volumes, story_shares):
    """Repetition among articles of ten words from a Zipf vocabulary; a story has a name and 30 words."""
    places = np.repeat(np.arange(len(volumes)), volumes)
    frequencies = 1 / np.arange(5, 505)
    words = random.choice(500, (len(places), 10), p=frequencies / frequencies.sum())
    on_story = random.random(len(places)) < np.asarray(story_shares)[places]
    words[on_story, :6] = 500 + random.integers(0, 30, (on_story.sum(), 6))
    words[on_story, 0] = 500
    used = np.zeros((len(places), 530))
    np.put_along_axis(used, words, 1, axis=1)
    return measure_repetition(unit_rows(csr_array(used)), places, len(volumes), 7)


def test_repetition_is_the_mean_over_pairs_with_earlier_slices():
    articles = csr_array([[1.0, 0], [0, 1], [1, 0], [0.6, 0.8]])
    repetition = measure_repetition(articles, np.array([0, 0, 1, 3]), 4, 2)
    assert repetition == pytest.approx([nan, 0.5, nan, 0.6], nan_ok=True)


def test_an_episode_has_a_start_a_day_of_detection_and_an_end():
    series = levels((40, 0.1), (30, 0.2), (60, 0.1), (20, 0.3))
    assert find_narrowings(series, DAILY) == [Episode(40, 58, 70), Episode(130, 148, None)]


def test_it_is_knowable_on_the_day_of_detection_and_no_sooner():
    series = levels((40, 0.1), (60, 0.2)) + np.random.default_rng(0).normal(0, 0.02, 100)
    [episode] = find_narrowings(series, DAILY)
    assert find_narrowings(series[: episode.detected], DAILY) == [episode]
    assert find_narrowings(series[: episode.detected - 1], DAILY) == []


@pytest.mark.parametrize(
    "series",
    [
        levels((40, 0.1), (14, 0.9), (40, 0.1)),
        levels((40, 0.1), (90, 0.11)),
        levels((40, 0.2), (40, 0.1)),
        levels((40, 0.1), (400, nan), (40, 0.2)),
        levels((30, nan)),
        levels((0, 0.1)),
    ],
    ids=["a fortnight's spike", "a slight rise", "a fall", "another year", "only gaps", "nothing"],
)
def test_these_are_no_narrowing(series):
    assert find_narrowings(series, DAILY) == []


def test_weekends_off_do_not_hide_an_episode():
    series = np.where(np.arange(100) % 7 < 5, levels((42, 0.1), (58, 0.2)), nan)
    assert [episode.start for episode in find_narrowings(series, DAILY)] == [42]


@pytest.mark.parametrize("volumes", [(4, 4), (5, 15), (15, 5)])
def test_chance_and_volume_raise_no_alarm(volumes):
    random = np.random.default_rng(1)
    runs = [simulate(random, np.repeat(volumes, 100), np.zeros(200)) for _ in range(20)]
    assert not any(find_narrowings(run, DAILY) for run in runs)


@pytest.mark.parametrize("volume", [5, 40])
def test_a_story_that_takes_over_is_found_within_days_of_its_start(volume):
    random = np.random.default_rng(2)
    for _ in range(10):
        [episode] = find_narrowings(
            simulate(random, [volume] * 150, levels((60, 0), (50, 0.85), (40, 0))), DAILY
        )
        assert 56 <= episode.start <= 68 and 105 <= episode.end <= 115


def attention(*runs, volume=30):
    share = levels(*runs)
    return volume * np.column_stack([share, 1 - share])


def test_a_lasting_step_is_one_rise():
    [rise] = find_rises(attention((30, 0.05), (30, 0.4)), 7, 0.1)
    assert rise[:4] == (30, 0, pytest.approx(0.05), pytest.approx(0.4))


def test_a_spike_or_a_step_among_few_articles_is_no_rise():
    assert find_rises(attention((30, 0.05), (2, 0.9), (30, 0.05)), 7, 0.1) == []
    assert find_rises(attention((30, 0.05), (30, 0.4), volume=2), 7, 0.1) == []
