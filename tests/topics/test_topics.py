"""Topics through the library, with the real model."""

import pytest

import pressgap
from tests.topics.newsroom import USUAL, codes, compare, strongest, undated


@pytest.fixture(scope="module")
def sides():
    return undated("zh", USUAL), undated("vi", [*USUAL, "virus"])


@pytest.fixture(scope="module")
def result(sides):
    return compare(*sides, topics=5)


def collection(language, *texts):
    return pressgap.Collection(language=language, articles=[{"text": text} for text in texts])


def terms(report):
    return {term for topic in report.topics for term in topic.terms.a}


def test_a_topic_is_a_subject_in_both_languages(result):
    leading = [strongest(result.articles.a + result.articles.b, subject) for subject in [*USUAL, "virus"]]
    assert sorted(map(sorted, leading)) == [[0], [1], [2], [3], [4]]
    bank = result.topics[min(leading[2])]
    assert {"银行", "利率"} <= set(bank.terms.a) and "ngân hàng" in bank.terms.b[:3]
    assert (bank.articles.a, bank.articles.b) == (6, 6)
    assert [sample[:4] for sample in bank.samples.a + bank.samples.b] == ["bank"] * 6


def test_a_subject_that_one_side_covers_alone_is_a_topic(result):
    virus = result.topics[min(strongest(result.articles.b, "virus"))]
    assert (virus.articles.a, virus.terms.a, virus.samples.a) == (0, [], [])
    assert virus.share.a < 0.02 and virus.share.b == pytest.approx(0.2, abs=0.03)
    assert result.agenda_distance == pytest.approx(0.2, abs=0.04)


def test_undated_articles_get_topics_and_a_notice(result):
    assert result.timeline is None and "no_timeline" in codes(result)
    assert all(sum(article.topics) == pytest.approx(1, abs=1e-3) for article in result.articles.a)
    assert sum(topic.share.b for topic in result.topics) == pytest.approx(1, abs=1e-3)


def test_swapping_and_reordering_change_nothing_else(sides, result):
    a, b = (side.model_copy(update={"articles": side.articles[::-1]}) for side in sides)
    swapped = compare(b, a, topics=5)
    assert swapped.articles.a[::-1] == result.articles.b
    assert [(t.label, t.terms.b, t.share.b) for t in swapped.topics] == [
        (t.label, t.terms.a, t.share.a) for t in result.topics
    ]


def test_a_much_larger_side_does_not_dictate_the_topics():
    large, small = (
        undated("en", ["flood", "football", "bank"], each=100),
        undated("vi", ["film", "virus"], 10),
    )
    result = compare(large, small, topics=4)
    assert len(strongest(result.articles.b, "film") | strongest(result.articles.b, "virus")) == 2


def test_an_archive_beyond_the_fitted_sample_is_weighed_like_it():
    report = pressgap.timeline(undated("en", USUAL, each=1100), topics=4)
    assert sorted(topic.articles.a for topic in report.topics) == [1100] * 4


def test_stop_words_and_the_dictionary_last_for_one_job():
    texts = collection("zh", "蓝色港湾计划扩建码头和铁路。", "蓝色港湾计划带动码头贸易。")
    chosen = terms(pressgap.timeline(texts, dictionary=["蓝色港湾计划"], stop_words=["碼頭"]))
    usual = terms(pressgap.timeline(texts))
    assert "蓝色港湾计划" in chosen - usual and "码头" in usual - chosen


def test_spellings_of_one_word_are_one_term():
    assert terms(pressgap.timeline(collection("zh", "鐵路運費下降。", "铁路运费下降。"))) == {
        "铁路",
        "运费",
        "下降",
    }


def test_date_pieces_and_function_words_are_no_terms():
    found = terms(pressgap.timeline(collection("vi", "Tuyến tàu của thành phố sẽ chạy từ 2/9/2025.")))
    assert "thành phố" in found and not found & {"của", "sẽ", "từ", "2025", "2/9/2025"}


@pytest.mark.parametrize(("language", "word"), [("vi", "Bão"), ("zh", "台风")])
def test_one_word_is_one_topic(language, word):
    [topic] = compare(collection(language, word), collection(language, word)).topics
    assert [term.lower() for term in topic.terms.a] == [word.lower()] and topic.share.a == 1


def test_an_article_and_its_translation_are_one_topic():
    [topic] = compare(undated("zh", ["flood"], each=1), undated("vi", ["flood"], each=1)).topics
    assert "洪水" in topic.terms.a and "lũ lụt" in topic.terms.b


def test_more_topics_than_the_articles_support_gives_a_notice():
    report = pressgap.timeline(undated("en", ["bank", "film"], each=1), topics=10)
    assert len(report.topics) == 2 and "fewer_topics" in codes(report)


def test_nothing_but_stop_words_gives_a_notice():
    report = pressgap.timeline(collection("en", "It was so, and it is."))
    assert report.topics == [] and "no_topics" in codes(report)


@pytest.mark.parametrize(
    "option",
    [
        {"topics": 0},
        {"topics": 101},
        {"window": 0},
        {"timezone": "Mars/Olympus"},
        {"timezone": "../zone"},
        {"timezone": "Asia"},
        {"events": ["20310303"]},
        {"stop_words": [" "]},
        {"findings": 3},
    ],
)
def test_a_bad_option_is_named(option):
    with pytest.raises(pressgap.InputError, match=next(iter(option))):
        pressgap.timeline(collection("vi", "Bão"), **option)
