import gzip
import io
import json
import sys
from datetime import date

import pytest

import pressgap
from pressgap import Collection, InputError
from tests.readers.samples import (
    BODY,
    FORMATS,
    TITLE,
    VI,
    ZH,
    as_csv,
    as_html,
    as_jsonl,
    as_xlsx,
    grid,
    typed,
    upload,
)


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(("articles", "language"), [(ZH, "zh"), (VI, "vi")])
def test_every_format_gives_the_same_collection(name, articles, language):
    collection = upload(name, FORMATS[name](articles))
    assert collection.articles == Collection(articles=articles).articles
    assert (collection.language, collection.name, collection.notices) == (language, None, [])
    assert Collection.model_validate_json(collection.model_dump_json()) == collection


def test_every_format_gives_the_same_comparison():
    expected = pressgap.compare(Collection(articles=ZH), Collection(articles=VI))
    assert expected.sides.b.articles == 2
    for name, save in FORMATS.items():
        assert pressgap.compare(upload(name, save(ZH)), upload(name, save(VI))) == expected, name


@pytest.mark.parametrize(
    "header",
    [
        ["编号", "标题", "正文", "发布时间", "来源", "链接"],
        ["STT", "Tiêu đề", "Nội dung", "Ngày đăng", "Nguồn", "Đường dẫn"],
        ["stt", "TIEU DE", "noi_dung", "ngay-dang", "nguon", "Link"],
        [" Article ID ", "Headline", "Full Text", "Publish Date (local)", "Outlet", "URL"],
    ],
)
def test_headers_in_any_case_and_language(header):
    assert upload("a.csv", as_csv([header, *grid(VI)[1:]])).articles == Collection(articles=VI).articles


def test_column_mapping_joins_reaches_and_leaves_out():
    record = {"Top": "Một.", "Rest": "Hai.", "meta": {"filed": "2025-04-03"}, "title": "Bỏ"}
    columns = {"text": "top + rest", "published": "meta.filed", "title": ""}
    [article] = upload("a.json", [record], columns=columns).articles
    assert (article.text, article.published, article.title) == ("Một.\nHai.", date(2025, 4, 3), None)


def test_an_unrecognised_body_or_date_is_not_lost_silently():
    with pytest.raises(InputError, match="--column 'text=Copy'"):
        upload("a.csv", as_csv([["title", "Copy"], [TITLE, BODY * 3]]))
    collection = upload("a.csv", as_csv([["text", "Filed"], [BODY, "2025-04-03"]]))
    assert "published=Filed" in collection.notices[0].message


def test_a_time_in_its_own_column_joins_the_date():
    [article] = upload("a.csv", as_csv([["text", "Date", "Time"], [BODY, "25/04/2025", "09:30"]])).articles
    assert article.published.isoformat() == "2025-04-25T09:30:00"


def test_tsv_without_quoting_keeps_quotation_marks():
    text = '"Giá rau đã tăng", một tiểu thương nói.'
    assert upload("a.tsv", f"id\ttext\n1\t{text}\n").articles[0].text == text


def test_a_long_article_fits_a_csv_cell():
    assert len(upload("a.csv", "text\n" + "Mưa to. " * 25_000).articles[0].text) == 200_000


def test_text_that_only_looks_like_markup_is_unchanged():
    text = " Nếu a<b và c>d thì R&D tăng <5%; xem ?x=1&copy=2 \n"
    assert upload("a.json", [text]).articles[0].text == text


def test_html_in_a_body_loses_scripts_and_keeps_paragraphs():
    body = "<p>Giá <b>gạo</b>\n tăng&nbsp;5%.</p><script>track()</script><!-- x --><p>A &amp; B<br>C</p>"
    assert upload("a.json", [body]).articles[0].text == "Giá gạo tăng 5%.\nA & B\nC"


def test_a_saved_page():
    page = f"""<!DOCTYPE html><html><head><title>{TITLE}</title>
    <meta property="og:site_name" content="Báo Sông Lam"><link rel="canonical" href="{VI[0]["url"]}">
    <meta property="article:published_time" content="2025-04-03T06:30:00+07:00"></head>
    <body><nav><a href="/">Trang chủ</a></nav><article><h1>{TITLE}</h1>
    {as_html(VI[0]["text"])}{as_html(BODY * 3)}</article><footer>Bản quyền</footer></body></html>"""
    [article] = upload("pages/one.html", page).articles
    assert (article.id, article.title, article.source) == ("one.html", TITLE, "Báo Sông Lam")
    assert article.text == f"{VI[0]['text']}\n{BODY * 3}"
    assert (article.published.isoformat(), article.url) == ("2025-04-03T06:30:00+07:00", VI[0]["url"])


def test_workbook_sheets():
    book = as_xlsx(notes=[["Made in April"]], march=grid(typed(ZH)), april=grid(typed(VI)))
    collection = upload("a.xlsx", book)
    assert len(collection.articles) == 4
    assert "sheet notes" in collection.notices[0].message
    assert upload("a.xlsx", book, sheet="april").articles == Collection(articles=VI).articles


def test_a_folder_names_what_it_does_not_read(tmp_path):
    (tmp_path / "april").mkdir()
    (tmp_path / "april" / "one.txt").write_text("[Video] " + BODY, encoding="utf-8")
    (tmp_path / "b.jsonl").write_text(as_jsonl(VI), encoding="utf-8")
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8")
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    collection = pressgap.read(tmp_path)
    assert [article.id for article in collection.articles] == ["april/one.txt", "1", "2"]
    assert "photo.jpg" in collection.notices[0].message
    assert ".DS_Store" not in collection.notices[0].message


def test_several_paths_and_standard_input(tmp_path, monkeypatch):
    (tmp_path / "a.csv").write_text(as_csv(grid(ZH)), encoding="utf-8")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(as_jsonl(VI).encode()))))
    assert pressgap.read([str(tmp_path / "a.csv"), "-"]).articles == Collection(articles=ZH + VI).articles


def test_lists_and_frames():
    import pandas
    import polars

    expected = Collection(articles=VI).articles
    frame = pandas.DataFrame(typed(VI)).astype({"published": "datetime64[ns]"})
    sources = [VI, iter(VI), expected, frame, frame.set_index("published"), polars.DataFrame(typed(VI))]
    for source in [*sources, polars.LazyFrame(VI), json.loads(pandas.DataFrame(VI).to_json())]:
        assert pressgap.read(source).articles == expected
    frame.loc[0, ["published", "title"]] = None
    assert (
        pressgap.read(frame).articles[0].model_dump(include={"published", "title"}, exclude_none=True) == {}
    )
    for texts in ([BODY, "Bão"], pandas.Series([BODY, "Bão"]), polars.Series([BODY, "Bão"])):
        assert [article.text for article in pressgap.read(texts).articles] == [BODY, "Bão"]


def test_an_open_file_is_read_as_a_file():
    for file in (io.StringIO(as_jsonl(VI)), io.BytesIO(as_jsonl(VI).encode())):
        assert pressgap.read(file).articles == Collection(articles=VI).articles


def test_a_saved_collection_keeps_its_language_and_name():
    saved = Collection(articles=VI, language="vi", name="Sông Lam").model_dump_json()
    assert upload("a.json", saved).name == "Sông Lam"
    assert pressgap.read(upload("a.json", saved), name="Other").name == "Other"


def test_keys_that_mean_something_else_do_not_mislead():
    record = {"title": TITLE, "text": "", "story": "bridge", "published": True, "date": "2025-04-03"}
    [article] = upload("a.json", [record]).articles
    assert (article.text, article.published) == ("", date(2025, 4, 3))


def test_articles_inside_envelopes():
    document = {"data": [{"id": a["id"], "attributes": a} for a in VI]}
    assert upload("a.json", document).articles == Collection(articles=VI).articles


def test_columns_of_lists_and_ids_that_became_floats():
    collection = pressgap.read({"id": ["1.0", "2.50"], "text": [BODY, "Bão"]})
    assert [(article.id, article.text) for article in collection.articles] == [("1", BODY), ("2.50", "Bão")]


def test_a_piped_table_needs_only_one_known_column():
    assert (
        upload("standard input", "Copy,Desk\nMưa,A\nBão,B\n", columns={"text": "Copy"}).articles[1].text
        == "Bão"
    )
    assert len(upload("a.txt", "Nội dung\nMưa to.\nBão tan.\n").articles) == 1


def test_french_punctuation_is_not_taken_for_garbling():
    text = "«\xa0Fermé\xa0», «\xa0réparé\xa0»"
    assert upload("a.txt", text).articles[0].text == text


def test_a_short_chinese_page_with_only_a_dateline():
    page = f"""<html><head><meta charset="gb2312"></head><body><div class="nav"><a href="/">首页</a></div>
    <div class="content"><h1>{ZH[0]["title"]}</h1><div class="info">2025年03月03日 09:30 来源：青岚日报</div>
    {as_html(ZH[0]["text"])}</div><div class="footer">版权所有</div></body></html>"""
    [article] = upload("a.html", page.encode("gb18030")).articles
    assert article.text.endswith(ZH[0]["text"]) and "首页" not in article.text
    assert article.published.isoformat() == "2025-03-03T09:30:00"
