"""What is seen to be wrong is refused at once, as a problem that does not repeat the input."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from pressgap import limits
from pressgap.topics.slices import MOST_SLICES
from pressgap_api.slices import SURELY_FEW_SLICES
from tests.service.articles import english, small, too_many_slices

JSON = {"Content-Type": "application/json"}
CONFIDENTIAL = "The minister will resign on Friday."


def side(**article):
    return {"language": "en", "articles": [{"text": CONFIDENTIAL} | article]}


BAD = {
    "an empty side": (small(a={"articles": []}), "a.articles"),
    "a side without words": (small(b=english("…", " ")), "b: "),
    "a missing side": ({"a": side()}, "b: "),
    "an unknown language": (small(a=side() | {"language": "Elvish"}), "a.language"),
    "a bad date": (small(a=side(published="the day after")), "published"),
    "a long text": (small(a=side(text="x" * (limits.MAX_TEXT_CHARACTERS + 1))), "a.articles.0.text"),
    "too many articles": (small(a={"articles": [{"text": "x"}] * (limits.MAX_ARTICLES + 1)}), "a.articles"),
    "too many topics": (small(a=side(), options={"topics": 10**6}), "options.topics"),
    "too many slices": (small(a=too_many_slices()["collection"], options={"interval": "6h"}), "slices"),
    "a misspelt option": (small(a=side(), options={"finding": 3}), "options.finding"),
    "a model": (small(a=side(), options={"model": "some/model"}), "options.model"),
    "a path for a side": (small(a="articles.jsonl"), "a: "),
    "NaN": (small(a=side(), options={"alpha": float("nan")}), "options.alpha"),
    "a lone surrogate": (small(a=side(title="\ud83d")), "JSON"),
    "not UTF-8": (json.dumps(small(a=side()), ensure_ascii=False).encode("gb18030"), "JSON"),
    "broken JSON": (json.dumps(small(a=side())).encode()[:-9], "JSON"),
    "endless nesting": (b"[" * 100_000, "JSON"),
    "nothing": (b"", "JSON"),
}


@pytest.mark.parametrize("case", BAD)
def test_bad_input_is_a_422_that_names_the_place(alice, case):
    body, place = BAD[case]
    content = body if isinstance(body, bytes) else json.dumps(body).encode()
    answer = alice.post("/v1/comparisons", content=content, headers=JSON)
    assert (answer.status_code, answer.headers["content-type"]) == (422, "application/problem+json")
    assert place in answer.json()["detail"]
    assert CONFIDENTIAL not in answer.text and len(answer.text) < 2000


def test_too_many_slices_are_refused_as_the_engine_counts_them(alice):
    refused = alice.post("/v1/timelines", json=too_many_slices())
    assert refused.status_code == 422 and f"{MOST_SLICES:,}" in refused.json()["detail"]
    assert SURELY_FEW_SLICES < MOST_SLICES
    # The engine sets a placeholder date aside, and makes no timeline unless topics are asked for.
    stray = small(b=side(published="1970-01-01"), options={"interval": "day"})
    untimed = small(a=too_many_slices()["collection"], options={"interval": "6h", "analyses": ["figures"]})
    for body in (stray, untimed):
        assert alice.finished(alice.submit(body))["status"] == "succeeded"


def test_one_sentence_a_side_gives_a_result(alice):
    path = alice.submit({"a": english("The ferry sailed."), "b": english("The ferry sank.")})
    assert alice.result(path)["sides"]["b"]["articles"] == 1


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/v2", 404),
        ("GET", "/v1/comparisons/%00", 404),
        ("PUT", "/v1/comparisons", 405),
        ("POST", "/v1/comparisons", 415),
        ("POST", "/v1/comparisons/upload", 415),
        ("GET", "/v1/comparisons/0?wait=nan", 422),
        ("GET", "/v1/comparisons/0?wait=61", 422),
        ("GET", f"/v1/comparisons?cursor={10**30}", 422),
    ],
)
def test_every_other_error_is_a_problem_too(alice, method, path, status):
    answer = alice.request(method, path)
    assert (answer.status_code, answer.headers["content-type"]) == (status, "application/problem+json")


def test_a_body_of_undeclared_length_is_cut_off_at_the_limit(alice):
    answer = alice.post("/v1/comparisons", content=(b" " * 2**20 for _ in range(33)), headers=JSON)
    assert (answer.status_code, answer.json()["code"]) == (413, "too_large")


def test_nul_characters_are_only_text(alice):
    odd = side(text="The ferry\0 sailed on Monday.") | {"name": "Harbour\0Daily"}
    path = alice.submit(small(a=odd))
    assert alice.result(path)["sides"]["a"]["articles"] == 1
    assert alice.get(f"{path}/articles").json()["a"]["articles"][0]["text"] == odd["articles"][0]["text"]


def test_100_000_articles_are_accepted_and_parsed_outside_the_api(service, alice):
    texts = ["word " * 20_000, *(f"Ferry {number} sailed on Monday." for number in range(99_999))]
    body = json.dumps(small(a=english(*texts))).encode()
    # With every helper paused the submission cannot finish, yet the API goes on answering.
    assert alice.post("/v1/inspections", files={"files": ("a.txt", b"The ferry sailed.")}).is_success
    helpers = [child for child in service.children(service.api) if child.cmdline()[-1] == "requests"]
    with ThreadPoolExecutor(1) as pool:
        try:
            for helper in helpers:
                helper.suspend()
            submission = pool.submit(alice.post, "/v1/comparisons", content=body, headers=JSON)
            assert alice.finished(alice.submit(small()))["status"] == "succeeded"
            assert not submission.done()
        finally:
            for helper in helpers:
                helper.resume()

    accepted = submission.result()
    assert (accepted.status_code, accepted.json()["articles"]) == (202, 100_002)
    assert alice.delete(accepted.headers["location"]).status_code == 204
