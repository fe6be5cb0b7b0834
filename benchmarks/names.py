"""Name recall: the share of labelled name pairs that stand in one row of `names`."""

import unicodedata
from statistics import mean

import pressgap
from benchmarks.data import load_cases, load_ntrex, parser
from pressgap.names.spelling import toned


def folded(spelling):
    """Case and the place of a tone mark make no other spelling."""
    return "".join(map(toned, unicodedata.normalize("NFC", spelling).split()))


def is_exactly(label, forms):
    return folded(label) in map(folded, forms)


def is_within(label, forms):
    """Trump is found in Donald Trump, 古吉拉特 in 古吉拉特邦 and 加沙地带 in no shorter form."""
    if label[0].isascii() or " " in label or label[0] < "\u2e80":
        return any(f" {folded(label)}" in f" {folded(form)}" for form in forms)
    return any(label in form for form in forms)


def found(pair, rows, matches):
    return any(matches(pair["zh"], row.forms.a) and matches(pair["vi"], row.forms.b) for row in rows)


def report(title, results):
    pairs = [(pair, rows) for case, rows in results for pair in case["names"]]
    sizes = [len(r.forms.a) + len(r.forms.b) for _, rows in results for r in rows if r.forms.a and r.forms.b]
    print(
        f"{title:<12} {len(pairs):>3} pairs  "
        f"recall {mean(found(pair, rows, is_within) for pair, rows in pairs):.3f}  "
        f"exact forms {mean(found(pair, rows, is_exactly) for pair, rows in pairs):.3f}  "
        f"spellings in a linked row: mean {mean(sizes):.1f}, most {max(sizes)}"
    )


def wrongly_one_sided(results):
    """Labelled pairs, which both sides have, with a form in a row that claims one side only."""
    return [
        pair
        for case, rows in results
        for pair in case["names"]
        if any(
            r.only and (is_exactly(pair["zh"], r.forms.a) or is_exactly(pair["vi"], r.forms.b)) for r in rows
        )
    ]


def report_translations(data, languages, documents=40):
    """A document and its translation name the same things, so a one-sided row is nearly always false."""
    pairs = list(zip(*(load_ntrex(data, language) for language in languages), strict=True))[-documents:]
    rows = [
        row
        for pair in pairs
        for row in pressgap.compare(
            *(pressgap.Collection(language=c, articles=[a]) for c, a in zip(languages, pair, strict=True)),
            analyses=["names"],
        ).names
    ]
    print(f"ntrex {'-'.join(languages)}: {sum(bool(row.only) for row in rows)} of {len(rows)} rows one-sided")


def list_links(data):
    """The linked rows of the events, to be read."""
    for folder in sorted((data / "events").iterdir()):
        sides = (pressgap.read(folder / f"{language}.jsonl") for language in ("zh", "vi"))
        for row in pressgap.compare(*sides, analyses=["names"]).names:
            if row.basis:
                print(row.basis, "/".join(row.forms.a), "=", "/".join(row.forms.b))


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--misses", action="store_true", help="list the development cases' missed pairs")
    arguments.add_argument("--links", action="store_true", help="list the linked rows of the events instead")
    options = arguments.parse_args()
    if options.links:
        list_links(options.data)
        return
    cases = load_cases(options.data / "cases")
    results = [(case, pressgap.compare(case["a"], case["b"], analyses=["names"]).names) for case in cases]
    # Every third case was left unread while the rules and thresholds were chosen.
    development = [result for index, result in enumerate(results) if index % 3 != 2]
    for title, part in (("all", results), ("development", development), ("held out", results[2::3])):
        report(title, part)
        print(f"{'':<12} wrongly called one-sided: {len(wrongly_one_sided(part))}")
    for languages in (("zh", "vi"), ("en", "vi")):
        report_translations(options.data, languages)
    if options.misses:
        missed = [p for case, rows in development for p in case["names"] if not found(p, rows, is_within)]
        for title, pairs in (("missed", missed), ("one-sided", wrongly_one_sided(development))):
            print(f"{title}:", "; ".join(f"{pair['zh']} = {pair['vi']}" for pair in pairs))


if __name__ == "__main__":
    main()
