"""Compare short texts. All the news in these tests is fictional."""

import pressgap


def compare(a, b, languages=("zh", "vi"), **options):
    """Each side is one article's text, or a list of them."""
    sides = [
        pressgap.Collection(language=code, articles=[{"text": t} for t in ([x] if isinstance(x, str) else x)])
        for code, x in zip(languages, (a, b), strict=True)
    ]
    return pressgap.compare(*sides, analyses=["names"], **options)


def row_with(result, spelling):
    rows = [row for row in result.names if spelling in row.forms.a + row.forms.b]
    assert len(rows) == 1, f"{spelling} is in {len(rows)} of {[row.forms for row in result.names]}"
    return rows[0]


def one_sided(result):
    return [spelling for row in result.names if row.only for spelling in row.forms.a + row.forms.b]
