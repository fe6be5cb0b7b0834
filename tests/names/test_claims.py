"""What must not be claimed: an absence that is not sure, or a link between namesakes. All fictional."""

import pytest

from tests.names.helpers import compare, one_sided, row_with


def test_a_name_that_could_not_be_linked_is_not_called_absent():
    result = compare(
        "救援队抵达了实皆省。实皆市的桥梁已经修复。",
        "Đội cứu hộ đã tới vùng Sagaing. Cầu ở Sagaing đã được sửa.",
    )
    assert one_sided(result) == []
    assert result.unlinked_names.b == ["Sagaing"]


def test_a_nickname_used_once_is_not_called_absent():
    result = compare("暴雪过后，五角大楼没有回应。", "Giới chức Lầu Năm Góc đi làm muộn.")
    assert one_sided(result) == []


def test_a_headline_in_title_case_holds_no_names():
    headline = "Hàng Chục Người Thiệt Mạng Khi Tiếng Chuông Nhà Thờ Vang Lên\nTrời mưa suốt đêm."
    assert one_sided(compare("港口周一重新开放。", headline)) == []


def test_a_piece_of_a_longer_name_has_no_row_of_its_own():
    result = compare("港口周一重新开放。", "Một tàu hàng của Guinea Xích Đạo bị mắc cạn.")
    assert one_sided(result) == ["Guinea Xích Đạo"]


def test_two_countries_ministries_are_not_linked():
    result = compare("挪威卫生部报告了三例新病例。", "Bộ Y tế Chile báo cáo ba ca bệnh mới.")
    assert [row.forms for row in result.names if row.basis] == []


def test_a_ministrys_row_counts_one_countrys():
    result = compare(
        "挪威外交部对新码头的启用表示欢迎。",
        ["Bộ Ngoại giao Na Uy hoan nghênh việc bến tàu mới mở cửa.", "Bộ Ngoại giao Chile đóng cửa lãnh sự."],
    )
    [row] = [row for row in result.names if row.basis == "context"]
    assert (row.mentions.a, row.mentions.b, row.articles.b) == (1, 1, 1)


@pytest.mark.parametrize(
    ("english", "vietnamese", "forms"),
    [
        ("The harbour was opened by Anne Lindqvist.", "Bà Lindqvist mở cửa bến cảng.", "Anne Lindqvist"),
        ("The pilot met To Lan at the harbour.", "Hoa tiêu gặp bà Tô Lan ở bến cảng.", "To Lan"),
    ],
)
def test_a_bare_surname_or_lost_accents_still_link(english, vietnamese, forms):
    row = row_with(compare(english, vietnamese, ("en", "vi")), forms)
    assert (row.basis, row.only) == ("spelling", None)
