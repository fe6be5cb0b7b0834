import pytest

from tests.languages.helpers import sentences


@pytest.mark.parametrize(
    ("code", "marked"),
    [
        ("zh", "“工程不会延期。”负责人表示。"),
        ("zh", "他说：“桥已修好。|明天通车。”|居民很高兴。"),
        ("zh", "“桥已修好。”|居民陆续回家。"),
        ("zh", '雨停了。|"路还没通。"村长说。'),
        ("zh", "水位涨了3.5米！|还会涨吗?|没人知道"),
        ("vi", "Mưa đã ngớt.| Huế mở lại chợ."),
        ("vi", "PGS.TS. Lê Văn Mây đến TP. Huế và TP.HCM gặp ông Donald J. Trump."),
        ("vi", "Chợ bán 2.719 tấn gạo.|Giá không đổi."),
        ("vi", '"Bao giờ chợ mở?" Bà Mây hỏi.| Không ai biết.'),
        ("vi", "Giá gạo tăng ở châu Á.| Nông dân mừng."),
        ("vi", "Họ thiếu vitamin C.| Tuy nhiên không ai ốm."),
        ("en", "Dr. Vale left the U.S. Navy on Jan. 5.| He said no.| 40 others stayed."),
        ("en", "She moved to the U.S.| The rest stayed."),
        ("en", '"Is it safe?" Vale asked.| "It is," she said.'),
        ("en", "1. Close the bridge.|\n2. Call the mayor."),
        ("en", "The bridge was closed after\nthe flood.|\nFerries ran"),
        ("de", "Die Brücke öffnet am 3. Mai wieder.| Alle warten."),
        ("fr", "« Le pont est fermé. »| M. Vale attend."),
        ("ja", "「橋は安全です。」と市長は述べた。|雨はやんだ。"),
        ("hi", "पुल बंद है।| लोग इंतज़ार कर रहे हैं।"),
        ("ar", "هل الجسر مغلق؟| نعم منذ أمس.| الناس ينتظرون."),
        ("km", "ភ្លៀងធ្លាក់ខ្លាំង។| ទឹកឡើង។"),
        ("th", "สะพานข้ามแม่น้ำถูกปิดหลังจากฝนตกหนักติดต่อกันหลายวัน| เขาต้องนั่งเรือไปทำงาน และกลับบ้านดึก"),
    ],
)
def test_boundaries(code, marked):
    assert sentences(code, marked.replace("|", "")) == [part.strip() for part in marked.split("|")]


@pytest.mark.parametrize("code", ["zh", "vi", "en", "th"])
@pytest.mark.parametrize("text", ["", "  \n\u3000\u200b"])
def test_blank_text_has_no_sentences(code, text):
    assert sentences(code, text) == []


@pytest.mark.parametrize(
    ("code", "phrase"), [("zh", "大桥因裂缝关闭"), ("vi", "giá gạo tăng "), ("th", "ฝนตกหนัก")]
)
def test_a_long_article_without_punctuation_is_cut_and_loses_nothing(code, phrase):
    text = phrase * (100_000 // len(phrase))
    found = sentences(code, text)
    assert max(map(len, found)) <= 700
    assert "".join(found).replace(" ", "") == text.replace(" ", "")


def test_a_long_sentence_is_cut_at_its_strongest_pause():
    first = "雨" * 200 + "；"
    assert sentences("zh", first + "风" * 50 + "，" + "雪" * 100)[0] == first
