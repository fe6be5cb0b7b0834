"""Jobs and inspections from files."""

import gzip
import json

import pytest

from tests.service.articles import CHINESE, VIETNAMESE, small

UPLOAD = "/v1/comparisons/upload"


def lines(articles):
    return "\n".join(json.dumps(article, ensure_ascii=False) for article in articles).encode()


def upload(client, files, path=UPLOAD, headers=None, **fields):
    parts = [(field, (name, content)) for field, name, content in files]
    return client.post(path, files=parts, data={k: json.dumps(v) for k, v in fields.items()}, headers=headers)


def test_files_give_the_same_comparison_as_json(alice):
    expected = alice.result(alice.submit(small(options={"findings": 1})))
    by_side = [
        ("a", "first.jsonl", lines(CHINESE[:1])),
        ("a", "second.jsonl.gz", gzip.compress(lines(CHINESE[1:]))),
        ("b", "vi.jsonl", lines(VIETNAMESE)),
    ]
    for files in (by_side, [("mixed", "all.jsonl", lines(CHINESE + VIETNAMESE))]):
        split = {"split": {"a": ["zh"]}} if len(files) == 1 else {}
        answer = upload(alice, files, options={"findings": 1}, **split)
        assert answer.status_code == 202, answer.text
        assert alice.result(answer.headers["location"]) == expected


def test_passages_are_slices_of_the_articles_as_read(alice):
    table = "栏目;稿件\r\n港口;<p>青岚港周一因风暴关闭。</p><p>三艘渔船仍然失踪。</p>\r\n".encode("gb18030")
    files = [("a", "export.csv", table), ("b", "vi.txt", VIETNAMESE[0]["text"].encode())]
    read = {"encoding": "gb18030", "columns": {"text": "稿件"}, "name": "海角日报"}
    path = upload(alice, files, read_a=read, options={"coverage": True}).headers["location"]
    result, articles = alice.result(path), alice.get(f"{path}/articles").json()
    assert result["sides"]["a"]["name"] == "海角日报"
    for side in "ab":
        by_id = {article["id"]: article for article in articles[side]["articles"]}
        assert list(by_id) == [article["id"] for article in result["articles"][side]]
        for passage in result["coverage"][side]:
            source = by_id[passage["article"]][passage["field"]]
            assert source[passage["start"] : passage["end"]] == passage["text"]
            assert "<p>" not in source


def test_a_repeated_upload_is_the_same_job(alice):
    files, key = [("files", "vi.jsonl", lines(VIETNAMESE))], {"Idempotency-Key": "upload"}
    first, second = (upload(alice, files, "/v1/timelines/upload", key) for _ in range(2))
    assert first.headers["location"] == second.headers["location"]
    assert alice.result(first.headers["location"])["collection"]["language"] == "vi"


def test_an_inspection_says_what_was_understood(alice):
    found = upload(alice, [("files", "zh.jsonl", lines(CHINESE))], "/v1/inspections").json()
    assert (found["articles"], found["language"], found["end"]) == (2, "zh", "2031-05-14")
    assert found["readings"][0]["files"] == ["zh.jsonl"]


GOOD = ("b", "vi.jsonl", lines(VIETNAMESE))
BOTH = [("a", "zh.jsonl", lines(CHINESE)), GOOD]


@pytest.mark.parametrize(
    ("files", "fields", "words"),
    [
        ([("a", "zh.jsonl", lines(CHINESE) + b'\n{"text": '), GOOD], {}, ["zh.jsonl", "line 3"]),
        ([("a", "empty.csv", b""), GOOD], {}, ["empty.csv"]),
        ([("a", "bomb.txt.gz", gzip.compress(b"a " * 17 * 2**20, 1)), GOOD], {}, ["bomb.txt"]),
        ([GOOD], {}, ["both"]),
        ([GOOD], {"a": "articles.jsonl"}, ["send a file"]),
        (BOTH, {"options": {"findings": 0}}, ["options.findings"]),
        (BOTH, {"findings": 3}, ["findings"]),
        (BOTH, {"split": {"by": "source"}}, ["split"]),
        (BOTH, {"read_a": {"language": "Elvish"}}, ["read_a.language"]),
        ([*BOTH, ("options", "blob", b"{")], {}, ["options", "JSON"]),
    ],
    ids=range(10),
)
def test_a_bad_upload_names_the_place(alice, files, fields, words):
    answer = upload(alice, files, **fields)
    assert answer.status_code == 422
    assert all(word in answer.json()["detail"] for word in words), answer.text


@pytest.mark.parametrize("parameters", ["", "; boundary=x"])
def test_a_malformed_form_is_a_400(alice, parameters):
    answer = alice.post(
        UPLOAD, content=b"not a form", headers={"Content-Type": f"multipart/form-data{parameters}"}
    )
    assert (answer.status_code, answer.json()["code"]) == (400, "bad_request")
