"""A fictional newsroom that files briefs on five subjects, in Chinese, Vietnamese and English."""

import random
from datetime import date, timedelta

import pressgap

FIRST_DAY = date(2031, 3, 3)
LANGUAGES = ("zh", "vi", "en")
BRIEFS = {
    "flood": [
        (
            "暴雨引发洪水，河水淹没村庄。",
            "Mưa lớn gây lũ lụt, nước sông ngập làng.",
            "Heavy rain brought a flood to the river villages.",
        ),
        (
            "洪水冲垮堤坝，暴雨仍在继续。",
            "Lũ lụt làm vỡ đê, mưa lớn kéo dài.",
            "The flood broke a dam as the rain went on.",
        ),
        (
            "河水上涨，居民躲避洪水。",
            "Nước sông dâng cao, cư dân tránh lũ lụt.",
            "The river rose and residents fled the flood.",
        ),
    ],
    "football": [
        (
            "足球队在决赛中进球夺冠。",
            "Đội bóng đá ghi bàn và vô địch trận chung kết.",
            "The football team scored a goal to win the final.",
        ),
        (
            "足球教练称赞球员的比赛表现。",
            "Huấn luyện viên bóng đá khen cầu thủ sau trận đấu.",
            "The football coach praised his players after the match.",
        ),
        (
            "球迷涌入球场观看足球比赛。",
            "Cổ động viên đến sân xem trận đấu bóng đá.",
            "Fans filled the stadium for the football match.",
        ),
    ],
    "bank": [
        ("银行下调贷款利率。", "Ngân hàng giảm lãi suất cho vay.", "The bank cut interest rates on loans."),
        (
            "银行存款增加，信贷收紧。",
            "Tiền gửi ngân hàng tăng, tín dụng bị siết.",
            "Bank deposits grew while credit tightened.",
        ),
        (
            "利率上升，银行利润增长。",
            "Lãi suất tăng giúp lợi nhuận ngân hàng tăng.",
            "Higher interest rates lifted bank profits.",
        ),
    ],
    "film": [
        (
            "导演的新电影在影院上映。",
            "Bộ phim mới của đạo diễn ra rạp.",
            "The director's new film opened in cinemas.",
        ),
        (
            "演员凭借电影获得大奖。",
            "Diễn viên giành giải nhờ bộ phim.",
            "An actress won a prize for the film.",
        ),
        (
            "电影观众为演员和导演鼓掌。",
            "Khán giả xem phim vỗ tay cho diễn viên và đạo diễn.",
            "The film audience cheered the actors and director.",
        ),
    ],
    "virus": [
        (
            "病毒传播，医院收治患者。",
            "Virus lây lan, bệnh viện tiếp nhận bệnh nhân.",
            "The virus spread and hospitals took in patients.",
        ),
        (
            "医生为患者检测病毒。",
            "Bác sĩ xét nghiệm virus cho bệnh nhân.",
            "Doctors tested patients for the virus.",
        ),
        (
            "医院接种疫苗预防病毒。",
            "Bệnh viện tiêm vắc xin phòng virus.",
            "Hospitals gave a vaccine against the virus.",
        ),
    ],
}
USUAL = ["flood", "football", "bank", "film"]


def brief(subject, language, number, **fields):
    """One of a subject's six texts, with an id such as `flood-12`."""
    lines = [line[LANGUAGES.index(language)] for line in BRIEFS[subject]]
    text = f"{lines[number % 3]} {lines[(number + 1 + number // 3 % 2) % 3]}"
    return {"id": f"{subject}-{number}", "text": text, **fields}


def undated(language, subjects, each=6):
    articles = [brief(subject, language, number) for subject in subjects for number in range(each)]
    return pressgap.Collection(language=language, articles=articles)


def archive(language, days, seed=0):
    """`days` lists, for each day, how many briefs are filed and the subjects that they are drawn from."""
    chance = random.Random(seed)
    articles = []
    for offset, (count, subjects) in enumerate(days):
        for _ in range(count):
            number = 6 * len(articles) + chance.randrange(6)
            articles.append(brief(chance.choice(subjects), language, number, published=day(offset)))
    return pressgap.Collection(language=language, articles=articles)


def day(offset):
    return FIRST_DAY + timedelta(days=offset)


def strongest(articles, subject):
    """The topics that lead the articles on a subject."""
    return {one.topics.index(max(one.topics)) for one in articles if one.id.startswith(subject)}


def compare(a, b, **options):
    return pressgap.compare(a, b, analyses=["topics"], **options)


def codes(result):
    return [notice.code for notice in result.notices]
