import pressgap
from tests.differences.stories import SHARED, report


def compare(a, b):
    return pressgap.compare(a, b, analyses=["differences"], coverage=True)


def test_different_subjects_come_first():
    football = "Đội tuyển bóng đá thắng 3-0 trong trận chung kết. Huấn luyện viên khen ngợi thủ môn."
    assert compare([report("zh", source="海岚日报")], [football]).notices[0].code == "different_subjects"


def test_findings_outside_the_other_sides_dates_are_marked_at_either_end():
    result = compare([report("zh", published="2025-03-01")], [report("vi", published="2025-03-04")])
    assert [(notice.code, notice.side) for notice in result.notices[:2]] == [
        ("dates_differ", s) for s in "ab"
    ]
    assert {finding.outside_dates for finding in result.differences.a} == {"before"}
    assert {finding.outside_dates for finding in result.differences.b} == {"after"}


def test_a_single_outlet_is_named_and_like_sides_get_no_notice():
    day = {"published": "2025-03-01"}
    assert compare([report("zh", **day)], [report("vi", **day)]).notices == []
    [notice] = compare([report("zh", source="海岚日报", **day)], [report("vi", **day)]).notices
    assert notice.code == "single_outlet" and "海岚日报" in notice.message


def test_bare_headlines_show_no_omissions():
    result = compare([report("zh")], [{"title": title, "text": ""} for title in SHARED["vi"]])
    assert result.notices[0].code == "headlines_only"
    assert result.differences.a == []
    assert "exclusive" not in {sentence.verdict for sentence in result.coverage.a}
