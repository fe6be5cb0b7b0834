import pytest

from pressgap.languages import get_language
from tests.languages.helpers import terms


@pytest.mark.parametrize(
    ("code", "one", "other"),
    [
        ("zh", "鐵路運費下降。", "铁路运费下降。"),
        ("zh", "隨著水位上升", "随着水位上升"),
        ("zh", "３月５日有１２人", "3 月 5 日有12人"),
        ("vi", "hoà bình và THUỶ ĐIỆN", "hòa bình và thủy điện"),
        ("vi", "tỉ lệ kĩ thuật", "tỷ lệ kỹ thuật"),
        ("vi", "Ðà Nẵng và TPHCM", "Đà Nẵng và TP.HCM"),
        ("ja", "ｶﾞｿﾘﾝが高い", "ガソリンが高い"),
        ("en", "re\xadopened\xa0today", "reopened today"),
    ],
)
def test_spellings_fold(code, one, other):
    assert terms(code, one) == terms(code, other)


def test_what_differs_stays_distinct():
    assert terms("vi", "Họ bán gạo. Họ bàn về giá.", "word") == ["bán", "gạo", "bàn", "giá"]
    assert get_language("vi").prepare("10² quý hoàn").text == "10² quý hoàn"
    assert get_language("zh").prepare("著名的鐵路").text == "著名的铁路"


@pytest.mark.parametrize(
    "marked",
    [
        "được|Tổng thống",
        "2.719|người",
        "30 độ|hôm qua",
        "Trẻ|qua cầu",
        "ngày|28",
        "theo|AFP",
        "AFP|Ngày mai",
        "Reuters|đưa tin",
        "xong.|Ông ấy",
        "Vale|không đến",
        "hoà|giữa",
        "iPhone",
        "YouTube",
        "McDonald",
        "VinFast",
        "LinkedIn",
        "TP.HCM",
        "Khương",
        "Pelé",
        "Sancho",
        "Matxcơva",
        "5km",
        "https://example.org/tinMới",
    ],
)
def test_lost_spaces(marked):
    prepared = get_language("vi").prepare(marked.replace("|", ""))
    assert prepared.text == marked.replace("|", " ").replace("hoà", "hòa")


@pytest.mark.parametrize(
    ("code", "text", "names"),
    [
        ("zh", "总统玛丽娜·科瓦尔斯卡说，余震仍在继续。", ["玛丽娜·科瓦尔斯卡"]),
        ("zh", "乌克兰工程师德米特连科抵达北京。", ["乌克兰", "德米特连科", "北京"]),
        ("zh", "发言人李雨桐表示，城市的卫星和台风警报正常。", ["李雨桐"]),
        ("zh", "日本首相访问英国伦敦，四川普通居民欢迎。", ["日本", "英国", "伦敦", "四川"]),
        ("zh", "俄罗斯紧急情况部派出船只。", ["俄罗斯", "紧急情况部"]),
        ("vi", "Bà Mây giải trình trước Quốc hội.", ["mây", "quốc hội"]),
        ("vi", "Hà Nội đón Tổng thống Mỹ Marla J. Vale.", ["hà nội", "mỹ", "marla j. vale"]),
        ("vi", "Ông Lê Xuân Trường đến Vũng Tàu.", ["lê xuân trường", "vũng tàu"]),
        ("vi", "Theo Bộ Giáo dục và Đào tạo, học sinh nghỉ.", ["bộ giáo dục và đào tạo"]),
        ("vi", "Valeria gặp bà Ngọc Lâm sản xuất gạo.", ["valeria", "ngọc lâm"]),
        ("vi", "Kim Soyun đến. Mưa đã ngớt. Nga mở cửa.", ["kim soyun", "nga"]),
        ("vi", "Bão", []),
        (
            "en",
            "Vale met President Marla van Dyke at the Bank of Norland.",
            ["vale", "marla van dyke", "bank of norland"],
        ),
        ("en", "Officials closed Norland’s port.", ["norland"]),
        ("en", "Storm Closes Schools in Norland", ["norland"]),
        ("fr", "Le maire de l'Aubrac reçoit Marla Vale.", ["aubrac", "marla vale"]),
        ("de", "Die Brücke bekommt neue Pfeiler, sagte die Ministerin Marla Vale.", ["marla vale"]),
        ("ja", "マーラ・ベイル氏は橋を視察した。", ["マーラ・ベイル"]),
        ("ar", "أغلقت الحكومة الجسر", []),
    ],
)
def test_names(code, text, names):
    assert terms(code, text, "name") == names


@pytest.mark.parametrize(
    ("code", "text", "times", "numbers"),
    [
        ("vi", "Tuyến mới chạy từ 2/9/2025.", ["2/9/2025"], []),
        ("vi", "Sáng 28-3, đội thắng 2-1.", ["sáng 28-3"], ["2-1"]),
        (
            "vi",
            "Chợ mở ngày 07 tháng 04 năm 2024 với hai triệu khách.",
            ["ngày 07 tháng 04 năm 2024"],
            ["hai triệu"],
        ),
        ("vi", "Hôm qua và thứ Bảy có 1.200 khách.", ["hôm qua", "thứ bảy"], ["1.200"]),
        (
            "zh",
            "2024年4月7日14时20分，1,200人和3.5万吨粮食抵达。",
            ["2024年4月7日14时20分"],
            ["1,200", "3.5万"],
        ),
        ("zh", "他5日称，星期三有三十人。", ["5日", "星期三"], ["三十"]),
        (
            "en",
            "On April 7, 2024 two million left, and 11million may on Friday.",
            ["april 7, 2024", "friday"],
            ["two million", "11million"],
        ),
        ("es", "El lunes 5 de abril llegaron 40 barcos.", ["lunes", "5 de abril"], ["40"]),
        ("ja", "2024年4月7日に300万人が来た。", ["2024年4月7日"], ["300万人"]),
    ],
)
def test_times_and_numbers(code, text, times, numbers):
    assert (terms(code, text, "time"), terms(code, text, "number")) == (times, numbers)


@pytest.mark.parametrize(
    ("code", "text", "content"),
    [
        ("zh", "但是这位先生表示，他们已经进行了多次救援。", ["救援"]),
        ("vi", "Tuy nhiên, ông ấy cho biết: Những chiếc tàu này đã chìm.", ["tàu", "chìm"]),
        ("vi", "Ở đó có học sinh.", ["học sinh"]),
        ("en", "However, she said: The fire And the bill were theirs.", ["fire", "bill"]),
        ("en", "THE FIRE IS OUT NOW", ["fire"]),
        ("ja", "地震で道路が", ["地震", "道路"]),
        ("th", "รัฐบาลและตำรวจ", ["รัฐบาล", "ตำรวจ"]),
        ("hi", "शहर में बारिश", ["शहर", "बारिश"]),
    ],
)
def test_only_content_words_are_terms(code, text, content):
    assert terms(code, text, "word", "name") == content
