"""Fictional articles, written for these tests."""

import itertools
import uuid

CHINESE = [
    {
        "id": "zh-1",
        "title": "青岚港因风暴关闭",
        "text": "青岚港周一因风暴关闭。港务局说，三艘渔船仍然失踪。市政府将拨款两千万元修复防波堤。",
        "published": "2031-05-12T08:30:00+08:00",
        "source": "海角日报",
    },
    {"id": "zh-2", "text": "青岚港周三恢复通航。救援队在外海找到了两艘渔船。", "published": "20310514"},
]
VIETNAMESE = [
    {
        "id": "vi-1",
        "title": "Cảng Thanh Lam đóng cửa vì bão",
        "text": "Cảng Thanh Lam đóng cửa hôm thứ Hai vì bão. Ngư dân tố cáo cảnh báo được phát đi quá muộn.",
        "published": "2031-05-12",
        "source": "Tin Cảng",
    },
    {
        "id": "vi-2",
        "text": "Cảng Thanh Lam mở lại hôm thứ Tư. Giá cá tăng gấp đôi.",
        "published": "2031-05-14",
    },
]


def small(**fields):
    return {
        "a": {"language": "zh", "articles": CHINESE},
        "b": {"language": "vi", "articles": VIETNAMESE},
    } | fields


def english(*texts):
    return {"language": "en", "articles": [{"text": text} for text in texts]}


def endless():
    """Minutes of real work: every sentence is new, so that no cache can help."""
    words = (uuid.uuid4().hex for _ in itertools.count())
    texts = [" ".join(f"The ferry {next(words)} sailed." for _ in range(100)) for _ in range(400)]
    return {"a": english(*texts[:200]), "b": english(*texts[200:])}


def too_long_for_the_paper():
    """Valid in form; only the analysis finds that it cannot be done."""
    sides = (english(" ".join(f"The {ship} {n} sailed." for n in range(4001))) for ship in ("ferry", "barge"))
    return dict(zip("ab", sides, strict=True), options={"method": "paper", "analyses": ["differences"]})


def too_many_slices():
    articles = [
        {"text": f"The harbour reopened in {year}.", "published": f"{year}-06-01T12:00:00Z"}
        for year in range(2020, 2030)
    ]
    return {"collection": {"language": "en", "articles": articles}, "options": {"interval": "6h"}}
