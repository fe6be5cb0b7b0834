import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressgap.arrays import unit
from pressgap.stories import neighbours
from pressgap.stories.blind_spots import evidence
from pressgap.stories.linkage import link
from pressgap.stories.phrases import phrase_vectors
from pressgap.stories.volume import volume_ratios


def all_pairs(count):
    return np.column_stack(np.triu_indices(count, 1))


def test_a_chain_of_close_neighbours_does_not_become_one_group():
    angles = np.linspace(0, math.pi, 60)
    groups = link(np.column_stack([np.cos(angles), np.sin(angles)]), np.zeros(60), all_pairs(60), 0.8)
    assert 2 < len(groups) < 8
    assert max(np.ptp(angles[rows]) for rows in groups) < math.pi / 2


@given(st.integers(0, 1000), st.integers(1, 30))
def test_linking_partitions_the_rows_into_cohesive_groups(seed, count):
    vectors = unit(np.random.default_rng(seed).normal(size=(count, 3)))
    groups = link(vectors, np.full(count, np.nan), all_pairs(count), 0.6)
    assert sorted(np.concatenate(groups)) == list(range(count))
    assert all((vectors[rows] @ vectors[rows].T).mean() >= 0.6 for rows in groups)


@pytest.mark.parametrize(("day", "groups"), [(2, 1), (40, 2), (np.nan, 1)])
def test_time_separates_similar_rows(day, groups):
    vectors = np.array([[1, 0], [0.8, 0.6]])
    assert len(link(vectors, np.array([0, day]), all_pairs(2), 0.6)) == groups


@pytest.mark.parametrize("dated", [True, False])
def test_twins_are_found_in_bounded_blocks(monkeypatch, dated):
    random = np.random.default_rng(0)
    count = 4000
    originals = random.normal(size=(40, 48))[random.integers(40, size=count)] + random.normal(
        size=(count, 48)
    )
    vectors = unit(np.vstack([originals, originals + 0.4 * random.normal(size=originals.shape)]))
    day = random.integers(200, size=count) if dated else np.full(count, np.nan)
    sizes, nearest = [], neighbours._nearest
    monkeypatch.setattr(neighbours, "_nearest", lambda *block: sizes.append(len(block[0])) or nearest(*block))
    pairs = neighbours.neighbour_pairs(vectors, np.repeat([0, 1], count), np.append(day, day + 4.0), 0.8)
    assert (pairs[:, 1] - pairs[:, 0] == count).sum() > 0.99 * count
    assert sum(size**2 for size in sizes) < len(vectors) ** 2 * 0.6


def test_shared_rare_phrases_make_sketches_close():
    texts = [
        "Trial of Orla Venn opens",
        "Verdict for Orla Venn",
        "卡瓦岛火山喷发",
        "卡瓦岛居民撤离",
        "Rain today",
        "",
    ]
    products = phrase_vectors(texts) @ phrase_vectors(texts).T
    assert min(products[0, 1], products[2, 3]) > 0.1
    assert products[0, 2] == products[0, 4] == products[5, 5] == 0


def test_evidence_is_the_binomial_log_likelihood_ratio():
    assert evidence(10, 0, 10) == pytest.approx(10 * math.log(2))
    assert evidence(10, 30, 30) == pytest.approx(0)


def test_volume_ratios_are_zero_where_the_other_side_is_silent():
    ratios = volume_ratios(np.array([0, 5, 20, 30, np.nan]), np.array([5, 5, 6, 30, 31.0]))
    assert ratios.tolist() == [0, 3, 0, 2, 0]


def test_a_mostly_undated_side_is_compared_by_its_total():
    ratios = volume_ratios(np.array([np.nan, np.nan, np.nan, 5, 50]), np.full(10, 5.0))
    assert ratios.tolist() == [2, 2, 2, 2, 0]
