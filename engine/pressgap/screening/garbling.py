"""Recognise text that was once decoded or saved in the wrong encoding."""

import re

from pressgap.inputs import Article

# What the later bytes of a UTF-8 character look like in a Western code page.
_TRAIL = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"
_GARBLED = re.compile(
    rf"""[\ufffd\x00] | [ÃÂÄÆÐÑĂ]{_TRAIL} | [à-ï](?!\xa0»|…){_TRAIL}{{2}}
    | 锟斤拷 | [銆锛鈥鐨鏃鍦鍥鍚鍏鐢鏄鏈]. | [岷峄].?[a-z ]  # UTF-8 read as GB18030
    | \?(?: (?<=[a-zà-ỹA-Z]\?)\??[a-z] | \?\?\? )  # characters that the encoding lacked""",
    re.VERBOSE,
)
_OPENING = 300


def is_garbled(article: Article) -> bool:
    opening = article.text[:_OPENING] or (article.title or "")[:_OPENING]
    marks = sum(map(len, _GARBLED.findall(opening)))
    return marks >= 4 and 25 * marks > len(opening)
