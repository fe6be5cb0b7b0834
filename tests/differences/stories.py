"""Fictional news for the tests: one story, told independently in three languages."""

SHARED = {
    "zh": [
        "一艘渡轮周一夜间在塔兰湾沉没，造成至少34人死亡。",
        "船上当时载有210名乘客，正从北港驶往米拉岛。",
        "海岸警卫队出动了六艘船和两架直升机搜救。",
        "总理对遇难者表示哀悼，并宣布全国哀悼一天。",
        "幸存者说，渡轮在大浪中突然倾斜，几分钟内就翻了。",
    ],
    "vi": [
        "Ít nhất 34 người đã thiệt mạng khi một chiếc phà chìm ở vịnh Taran tối thứ Hai.",
        "Chiếc phà chở 210 hành khách gặp nạn trên đường tới đảo Mira.",
        "Theo những người sống sót, sóng lớn làm phà nghiêng rồi lật chỉ sau vài phút.",
        "Sáu tàu và hai trực thăng của lực lượng tuần duyên đang tìm kiếm cứu nạn.",
        "Thủ tướng gửi lời chia buồn tới gia đình các nạn nhân và tuyên bố một ngày quốc tang.",
    ],
    "en": [
        "At least 34 people died when a ferry sank in Taran Bay on Monday night.",
        "It was carrying 210 passengers to Mira Island.",
        "The prime minister offered condolences and declared a day of national mourning.",
        "Survivors said that the ferry tilted in heavy waves and capsized within minutes.",
        "Six coast guard ships and two helicopters are searching the area.",
    ],
}
ONLY = {
    "zh": [
        "检察官以涉嫌伪造安全证书为由，逮捕了航运公司的总经理。",
        "泄漏的柴油污染了附近的牡蛎养殖场，渔业部已禁止销售当地贝类。",
    ],
    "vi": [
        "Công đoàn thủy thủ tuyên bố đình công toàn quốc từ thứ Sáu để đòi giảm giờ làm.",
        "Bệnh viện tỉnh cho biết kho máu đã cạn và kêu gọi người dân đến hiến máu.",
    ],
    "en": [
        "The transport minister resigned after emails showed that she had delayed a budget for new radar.",
        "The insurer refused to pay compensation because the policy had expired in March.",
    ],
}


def article(language, sentences, **fields):
    return {"language": language, "text": ("" if language == "zh" else " ").join(sentences), **fields}


def report(language, **fields):
    """The shared facts, with the language's own two in their midst."""
    shared, only = SHARED[language], ONLY[language]
    return article(language, [*shared[:2], only[0], *shared[2:4], only[1], shared[4]], **fields)


def texts(findings):
    return [finding.passage.text for finding in findings]
