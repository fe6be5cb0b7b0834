import numpy as np
import pytest

import pressgap
from pressgap.corpus.relevance import off_topic_runs
from tests.differences.stories import SHARED, article, report

LEAD = "Theo cảnh sát, thuyền trưởng đã bị tạm giữ."


def reasons(articles):
    result = pressgap.compare(articles, [report("zh")], analyses=["differences"], coverage=True)
    return {sentence.text: sentence.reason for sentence in result.coverage.a}


@pytest.mark.parametrize(
    "caption",
    [
        "Xác phà ở vịnh Taran - Ảnh: MIRA PRESS",
        "Xác phà ở vịnh Taran - Ảnh: Mira Press",
        "Xác phà ở vịnh Taran (Ảnh: Báo Đảo)",
        "Xác phà ở vịnh Taran - Ảnh minh họa",
    ],
)
def test_a_caption_is_cut_from_the_lead_that_it_is_fused_to(caption):
    found = reasons([article("vi", [caption, LEAD, *SHARED["vi"]])])
    assert (found[caption], found[LEAD]) == ("caption", None)


@pytest.mark.parametrize(
    ("language", "line", "reason"),
    [
        ("en", "Rescuers at the quay. Photo: Mira Press", "caption"),
        ("en", "Reporting by Mira Desk.", "byline"),
        ("en", "Sign up for the morning briefing.", "promotion"),
        ("en", "Send tips to desk@example.org today.", "contact"),
        ("en", "A night of waiting", "heading"),
        ("zh", "责任编辑：海岚", "byline"),
        ("vi", "Số tài khoản: 000011112222.", "contact"),
    ],
)
def test_furniture_is_set_aside_and_reporting_is_not(language, line, reason):
    lines = [*SHARED[language][:3], line, *SHARED[language][3:]]
    found = reasons([{"language": language, "text": "\n".join(lines)}])
    assert {why for text, why in found.items() if text in line} == {reason}
    assert not any(found[sentence] for sentence in SHARED[language])


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "Subscribers lost power across the island."),
        ("en", "The Harbour Party (left) called for an inquiry."),
        ("en", "Reporting by a local paper showed that the hull was cracked."),
        ("en", "The order to sail was sent late that night from master@example.org, prosecutors said."),
        ("en", "- Forty passengers are still missing"),
        ("zh", "相关报道不实，船长未经授权进入港口。"),
        ("vi", "Công an đã phong tỏa số tài khoản của hãng tàu."),
    ],
)
def test_reporting_that_resembles_furniture_stays(language, line):
    lines = [*SHARED[language][:3], line, *SHARED[language][3:]]
    assert reasons([{"language": language, "text": "\n".join(lines)}])[line] is None


def test_a_source_note_takes_nothing_with_it():
    found = reasons([article("en", [*SHARED["en"], "Losses reached $4 million (Source: Mira Treasury)"])])
    assert [text for text, reason in found.items() if reason] == ["(Source: Mira Treasury)"]


@pytest.mark.parametrize("odd", ["\u200d", "\ufffd", "\u2581", "By " + "A" * 300 + " x."])
def test_odd_lines_do_no_harm(odd):
    assert len(reasons([{"language": "en", "text": "\n".join([*SHARED["en"], odd])}])) >= 5


def test_doubled_text_counts_once():
    result = pressgap.compare([article("en", SHARED["en"] * 2)], [report("zh")], coverage=True)
    assert [sentence.reason for sentence in result.coverage.a] == [None] * 5 + ["repeat"] * 5


def test_what_any_outlet_appends_to_its_articles_is_set_aside(example_sides):
    advert = "Khóa học làm bánh ngọt khai giảng hằng tuần với học phí ưu đãi."
    round_up = [
        "Ca sĩ Luna Vera vừa phát hành album nhạc jazz mới.",
        "Đạo diễn Otto Brenn sẽ quay video ca nhạc cho cô tại Lisbon.",
        "Nam diễn viên Kip Arden góp giọng trong hai ca khúc.",
    ]
    articles = [a.model_dump(include={"title", "text", "source"}) for a in example_sides[1].articles]
    for same_outlet in [a for a in articles if a["source"] == articles[0]["source"]][:3]:
        same_outlet["text"] += f"\n{advert}"
    articles[-1]["text"] += "\n" + " ".join(round_up)
    result = pressgap.compare(articles, example_sides[0], analyses=["differences"], coverage=True)
    found = {sentence.text: sentence.reason for sentence in result.coverage.a}
    assert [found[text] for text in (advert, *round_up)] == ["boilerplate", *["off-topic"] * 3]
    assert sum(reason is not None for reason in found.values()) <= 8


def test_only_a_run_is_off_topic_and_sooner_at_the_end():
    shortfalls = np.array([-0.3, 0.5, -0.6, 0.1, 0.15, -0.3, -0.3, 0.1, 0.15])
    assert np.flatnonzero(off_topic_runs(shortfalls, inside=0.4, at_end=0.2, tail=2)).tolist() == [7, 8]
