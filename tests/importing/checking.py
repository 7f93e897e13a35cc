"""Files written in one line, with / between their rows, and the check of how each is read."""

from tests.importing.misread import counts_of

AB = {"A": (1, 3), "B": (3, 1)}
COUNTS = {"A": (50, 950), "B": (65, 935)}


def cases(header, row, yes="1", no="0"):
    """Eight visitors, of whom one in A and three in B say yes."""
    said = zip(
        "AAAABBBB", (yes, no, no, no, yes, yes, no, yes), (3, 9, 4, 9, 2, 7, 7, 5), strict=True
    )
    rows = (row.format(n=100 + 7 * n, v=v, o=o, x=x) for n, (v, o, x) in enumerate(said))
    return "/".join([header, *rows])


def file_of(text):
    return text.replace("/", "\n").encode()


def check(read, text, answers, expected):
    """With no answers listed, none may be needed; with some, nothing may load without them."""
    data = text if isinstance(text, bytes) else file_of(text)
    if answers:
        assert read(data, {}).data is None
    reading = read(data, answers)
    assert [decision.key for decision in reading.unanswered] == []
    assert counts_of(reading.data) == expected
    return reading.data
