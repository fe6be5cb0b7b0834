import pickle

import pytest

from pressgap.languages import UserDictionary, get_language
from tests.languages.helpers import terms


@pytest.mark.parametrize(
    ("code", "phrase", "text", "term"),
    [
        ("zh", "一帶一路", "共建一带一路项目", "一带一路"),
        ("vi", "Vành đai và Con đường", "Dự án vành đai và con đường mở rộng", "vành đai và con đường"),
        ("en", "cost of  living", "The Cost of Living rose", "cost of living"),
        ("en", "C++", "They teach C++ here", "c++"),
        ("th", "ฝนตกหนัก", "วันนี้ฝนตกหนักมาก", "ฝนตกหนัก"),
    ],
)
def test_a_phrase_is_one_term_and_only_for_that_call(code, phrase, text, term):
    before = terms(code, text)
    dictionary = UserDictionary([phrase], get_language(code))
    assert term in terms(code, text, "word", "name", dictionary=dictionary)
    assert term not in before
    assert terms(code, text) == before


def test_the_longest_phrase_wins_and_none_matches_inside_a_word():
    dictionary = UserDictionary(["sea", "sea wall", " "], get_language("en"))
    assert terms("en", "season sea wall undersea", dictionary=dictionary) == [
        "season",
        "sea wall",
        "undersea",
    ]


def test_it_is_a_value():
    language = get_language("vi")
    one, other = UserDictionary(["Hoà Bình", "lúa"], language), UserDictionary(["lúa", "hòa bình"], language)
    assert len({one, other, pickle.loads(pickle.dumps(one))}) == 1
    assert not UserDictionary([], language)
