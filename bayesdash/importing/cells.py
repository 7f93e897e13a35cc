"""What the text of one cell says."""

import re
import unicodedata

from bayesdash.importing.limits import MAX_CELL_LENGTH

Cells = list[str]
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u202a-\u202e\ufeff]")
_FORMULA = re.compile(r"'*+\s*+[=+\-@＝＋－＠]")
_NUMBER = re.compile(
    r"[-+−]?[$€£]? ?[-+−]?(\d++([.,]\d*+)*+|[.,]\d++|\d{1,3}([ '’]\d{3})++([.,]\d++)?)"
    r"([eE][-+]?\d++)? ?[%$€£]?"
)
_MOMENT = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?!\d)(?![.,]\d)|\d{1,2}:\d\d")
_MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "n/d", "#n/d", "s/d", *".-–—"}


def guard(text: str) -> str:
    """Text that a spreadsheet will not run as a formula. `clean` undoes it."""
    return f"'{text}" if _FORMULA.match(text) else text


def clean(text: str) -> str:
    """A cell as its writer sees it: no stray spaces, invisible marks or formula guard.

    It is cut first, because the time that normalising takes grows with the square of the length.
    """
    text = text.strip()
    if len(text) > MAX_CELL_LENGTH:
        text = text[: MAX_CELL_LENGTH - 1] + "…"
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    text = " ".join(text.split())
    return text[1:] if text[:1] == "'" and _FORMULA.match(text) else text


def plain(text: str) -> str:
    """Without capitals, accents or a closing full stop, for comparing words."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text[:MAX_CELL_LENGTH])
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return text.casefold().removesuffix(".")


def is_comment(text: str) -> bool:
    return text == "#" or text.startswith("# ")


def is_moment(text: str) -> bool:
    return _MOMENT.match(text) is not None


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None and not is_moment(text)


def is_missing(text: str) -> bool:
    return text.lower() in _MISSING


def is_word(text: str) -> bool:
    return not is_missing(text) and not is_number(text)


def mostly_numbers(cells: list[str]) -> bool:
    return sum(map(is_number, cells)) >= max(sum(map(is_word, cells)), 1)
