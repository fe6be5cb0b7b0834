"""Which column is the body, and whether it is whole. The news is fictional."""

import html
import unicodedata

import pytest

from pressgap import Collection
from pressgap.screening import screen
from tests.readers.samples import BODY, TITLE, upload

LONG = " ".join([BODY] * 8)


def is_stubs(*texts):
    return screen(Collection(articles=[{"text": text} for text in texts])).stubs


@pytest.mark.parametrize(
    "ending",
    [
        " [+1234 chars]",
        "... [1234 chars]",
        "…",
        "……",
        "...",
        " […]",
        " (...)",
        " Read more",
        " Read more »",
        "\nContinue reading...",
        "… Continue reading The bridge is closed →",
        " […]\nThe post Bridge closed appeared first on River News.",
        " [详细]",
        " 阅读全文>>",
        unicodedata.normalize("NFD", " Đọc tiếp"),
    ],
)
@pytest.mark.parametrize("body", [BODY, LONG], ids=["short", "long"])
def test_a_cut_body_is_a_stub_at_any_length(body, ending):
    assert is_stubs(body + ending)


def test_bodies_that_all_stop_at_one_length_were_cut():
    texts = [f"Tin {word}: {LONG}" for word in ("sáng", "trưa", "chiều", "khuya nay")]
    assert is_stubs(*(text[:255] for text in texts))
    assert not is_stubs(*texts)


@pytest.mark.parametrize(
    "texts",
    [
        ["大桥因裂缝关闭。"],
        ["Bão"],
        ["介绍得很详细。"],
        ["He said: “We shall see…”"],
        ["Wait... the bridge has reopened."],
        [f"{BODY}\nĐọc thêm: Phà chạy lại"],
        [f"{BODY}\nThe post Bridge closed appeared first on River News."],
        [f"{BODY} Tin số {number}." for number in range(5)],
        [BODY, LONG, f"{LONG} Có gạo, ngô, khoai..."],
    ],
    ids=range(9),
)
def test_whole_articles_are_not_stubs_however_short(texts):
    assert not is_stubs(*texts)


@pytest.mark.parametrize(
    ("record", "text"),
    [
        ({"text": "Thời sự", "content": BODY}, BODY),
        ({"text": BODY, "body_html": f"<div class='{'x' * 999}'><p>{BODY} Hết.</p></div>"}, BODY),
        ({"content": "ONLY AVAILABLE IN PAID PLANS", "description": "Mưa to."}, "Mưa to."),
        ({"Sapo": "Phà chạy lại.", "Nội dung": BODY}, f"Phà chạy lại.\n{BODY}"),
        ({"Sapo": BODY[:20] + "…", "Nội dung": BODY}, BODY),
        ({"Sapo": BODY, "Nội dung": ""}, BODY),
        ({"text": html.escape(f"<p>{BODY}</p>")}, BODY),
        ({"text": "The tag &lt;br&gt; breaks a line."}, "The tag <br> breaks a line."),
    ],
    ids=range(8),
)
def test_the_body_is_found_whole(record, text):
    assert upload("a.json", [record]).articles[0].text == text


def test_a_link_is_no_outlet():
    link = "https://www.songlam.example/1"
    [article] = upload("a.json", [{"headline": {"main": TITLE}, "source": link, "url": link}]).articles
    assert (article.title, article.source, article.url) == (TITLE, "songlam.example", link)


@pytest.mark.parametrize(("title", "offset"), [("大桥关闭", "+08:00"), ("Bridge closed", "-06:00")])
def test_cst_in_a_chinese_feed_is_beijing_time(title, offset):
    item = f"<item><title>{title}</title><pubDate>Tue, 01 Apr 2025 19:00:00 CST</pubDate></item>"
    [article] = upload("a.rss", f"<rss><channel>{item}</channel></rss>").articles
    assert article.published.isoformat() == f"2025-04-01T19:00:00{offset}"


@pytest.mark.parametrize(
    "text", ["Mưa to, gió lớn\nPhà dừng, chợ đóng\nCầu nứt, đường tắc", "甲;乙。\n丙;丁\n戊;己"]
)
def test_prose_is_not_taken_for_a_table(text):
    assert upload("a.txt", text).articles[0].text == text
