"""Two small fictional sides, and the command run on them."""

import json
import sys
from typing import NamedTuple

from pressgap_cli.main import main

COMMAND = [sys.executable, "-m", "pressgap_cli"]
CHINESE = [
    {
        "source": "海岚日报",
        "title": "星浦大桥通车",
        "text": "星浦大桥今天正式通车。渡轮公司宣布将解雇八十名船员。",
    },
    {"source": "星浦晚报", "title": "大桥首日车流平稳", "text": "大桥通车首日，数千辆汽车驶过桥面。"},
]
VIETNAMESE = [
    {
        "source": "Tin Sông Mây",
        "title": "Cây cầu mới thông xe",
        "text": "Cây cầu mới chính thức thông xe hôm nay. Ngư dân phản đối vì nước sông bị ô nhiễm.",
    }
]


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


def save(path, articles):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in articles), encoding="utf-8")


def run(capsys, *arguments):
    code = None
    try:
        main(list(arguments))
    except SystemExit as stop:
        code = stop.code
    return Outcome(code, *capsys.readouterr())
