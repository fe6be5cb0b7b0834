"""Alerts and leads through the library."""

import pytest

import pressgap
from tests.topics.newsroom import USUAL, archive, codes, compare, day, strongest

OUTBREAK = ["virus"] * 16 + USUAL


@pytest.fixture(scope="module")
def outbreak():
    return archive("en", [(10, USUAL)] * 40 + [(10, OUTBREAK)] * 35 + [(10, USUAL)] * 25)


def of_kind(result, kind):
    return [alert for alert in result.alerts if alert.kind == kind]


def test_a_narrowing_is_dated_and_explained(outbreak):
    report = pressgap.timeline(outbreak)
    [alert] = of_kind(report, "decoupling")
    assert day(40) <= alert.start.date() <= day(46) and day(73) <= alert.end.date() <= day(78)
    assert alert.start < alert.detected < alert.end
    assert "coverage narrowed to one story" in alert.message and "virus" in alert.message
    assert alert.repetition.during > 1.5 * alert.repetition.before
    assert alert.topics[0].topic in strongest(report.articles, "virus")
    assert alert.headlines and all(headline.article.startswith("virus") for headline in alert.headlines)


def test_the_turn_to_it_is_a_burst(outbreak):
    burst = of_kind(pressgap.timeline(outbreak, topics=5), "burst")[0]
    assert (burst.start.date(), burst.detected.date(), burst.end.date()) == (day(40), day(48), day(75))
    assert burst.novelty.during > burst.novelty.before and burst.resonance.during > 0


def test_a_narrowing_that_lasts_has_no_end_even_if_the_other_side_runs_on(outbreak):
    cut = outbreak.model_copy(update={"articles": outbreak.articles[:700]})
    [alert] = of_kind(compare(archive("zh", [(5, USUAL)] * 100), cut), "decoupling")
    assert (alert.side, alert.end) == ("b", None)


def test_weekly_slices_show_it_too(outbreak):
    [alert] = of_kind(pressgap.timeline(outbreak, interval="week", window=2), "decoupling")
    assert day(35) <= alert.start.date() <= day(49)


def test_a_change_in_volume_is_no_alert():
    assert pressgap.timeline(archive("en", [(5, USUAL)] * 50 + [(15, USUAL)] * 50)).alerts == []


def test_too_few_articles_give_a_notice_and_no_alert():
    report = pressgap.timeline(archive("en", [(1, USUAL)] * 40 + [(1, ["virus"])] * 35), interval="day")
    assert report.alerts == [] and "thin_slices" in codes(report)


def taking_up(language, first_day, silent=0):
    days = [(12, USUAL)] * (first_day - silent) + [(0, [])] * silent + [(12, OUTBREAK)] * (40 - first_day)
    return archive(language, days, seed=first_day)


def test_the_side_that_took_up_a_topic_first_leads():
    result = compare(taking_up("zh", 24), taking_up("vi", 20), topics=5)
    [virus] = strongest(result.articles.a, "virus")
    lead = result.topics[virus].lead
    assert (lead.side, lead.start.date(), lead.days) == ("b", day(20), 4)
    assert sum(topic.lead is not None for topic in result.topics) == 1


@pytest.mark.parametrize(
    "late", [{"first_day": 20}, {"first_day": 24, "silent": 4}], ids=["same day", "silent"]
)
def test_no_side_leads_when_the_dates_cannot_show_it(late):
    assert not any(
        topic.lead for topic in compare(taking_up("zh", **late), taking_up("vi", 20), topics=5).topics
    )
