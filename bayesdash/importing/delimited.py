"""Text as rows of cells, and which character separates them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from statistics import mode
from typing import Any

from charset_normalizer import from_bytes

from bayesdash.i18n import InputError, Message
from bayesdash.importing.cells import clean, is_number, is_word
from bayesdash.importing.outcome_words import successes_among
from bayesdash.importing.reading import Reading
from bayesdash.importing.vocabulary import part_of

CHUNK = 256  # These are few enough rows that the garbage collector never looks at them.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # Any bytes pass for the last, so it comes last.
_NONE = "\x1f"  # No text has this separator, so it leaves each line whole.
_END = "\x1e"  # Only an open quotation mark can swallow a last line of this.
_SEPARATORS = {
    "\t": Message("Tabs"),
    ";": Message("Semicolons"),
    ",": Message("Commas"),
    "|": Message("Vertical bars"),
    " ": Message("Spaces"),
    _NONE: Message("Nothing: there is one column"),
}
# These are Excel's hint of the separator, and Markdown's fences and rule.
_MARKUP = re.compile(r"\n(?:sep=.[,;\t]*+|```\w*+|\|[-:| ]++)(?=\n|\Z)")
_GAP = re.compile("  +")


def read_text(data: bytes, reading: Reading[Any]) -> tuple[Iterator[list[str]], str]:
    """Every row, the empty ones too, and their separator."""
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    if not found:
        raise InputError("This file is neither text nor a workbook. Save it as CSV or XLSX.")
    text = str(min(found, key=lambda match: _ENCODINGS.index(match.encoding)))
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = _rearranged(_MARKUP.sub("\n", "\n" + text.replace(_END, " "))[1:])
    label = Message("What separates the columns?")
    separator = reading.ask("separator", label, _SEPARATORS, _find_separator(text)) or _NONE
    return chain.from_iterable(_chunks(text, separator)), separator


def _chunks(text: str, separator: str) -> Iterator[list[list[str]]]:
    """The rows, a few at a time, up to a last line that shows that all quotations were closed."""
    rows, rows_read = _split(f"{text}\n{_END}", separator), 0
    while True:
        chunk: list[list[str]] = []
        try:
            chunk.extend(islice(rows, CHUNK))
        except csv.Error:
            raise _unclosed(rows_read + len(chunk) + 1) from None
        if not chunk:
            raise _unclosed(rows_read)
        if chunk[-1] == [_END]:
            yield chunk[:-1]
            return
        yield chunk
        rows_read += len(chunk)


def _unclosed(row: int) -> InputError:
    return InputError(
        "Row {row} opens a quotation mark that is never closed, or has too long a cell.",
        row=str(row),
    )


def _split(text: str, separator: str) -> Iterator[list[str]]:
    if separator == " ":
        text = text.replace("\t", " ").replace("\u00a0", " ")
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _first_lines(text: str) -> list[str]:
    lines = [line[:2_000] for line in text.lstrip().split("\n", 300)[:300] if line.strip()][:100]
    return [line for line in lines if not line.startswith("# ")] or lines


def _rearranged(text: str) -> str:
    """A list in one line as a column, and columns lined up with spaces as tab-separated ones."""
    lines = _first_lines(text)
    if len(lines) == 1 and len(text) < 10**6:
        words = re.split("[,;\t]" if re.search("[,;\t]", text) else " +", text.strip())
        if len(words) > 2 and not _are_column_names(words):
            return "\n".join(words)
        if len(words) == 1 and successes_among(set(words[0][:100])) is not None:
            return "\n".join(words[0])  # These are letters such as HTTH.
    if _are_lined_up_phrases(lines):
        return _GAP.sub("\t", re.sub(r"(?m)^ +", "", text))
    return text


def _are_column_names(words: list[str]) -> bool:
    """Whether the line is like "seller, positive, negative", and not like "win, loss, win"."""
    names = set(map(clean, words))
    return len(names) == len(words) and all(map(part_of, names)) and successes_among(names) is None


def _are_lined_up_phrases(lines: list[str]) -> bool:
    """Whether wide gaps separate the columns, and single spaces the words of a name."""
    rows = [_GAP.split(line.strip()) for line in lines]
    lower = rows[len(rows) // 2 :]
    is_lined_up = len(set(map(len, lower))) == 1 and any(map(is_number, lower[0][1:]))
    has_other_separator = re.search(r'[;\t"]|,  |\d \d', "\n".join(lines))
    return is_lined_up and any(" " in row[0] for row in rows) and not has_other_separator


def _find_separator(text: str) -> str:
    """Of those that give a regular table, the one that leaves the most digits in whole cells."""
    lines = _first_lines(text)
    merits = {}
    for mark in "\t;,| ":
        rows = [list(map(clean, row)) for row in _split("\n".join(lines), mark)]
        rows = [list(filter(None, row)) for row in rows] if mark == " " else rows
        if rows and _is_table(rows, mark):
            lower = rows[(len(rows) + 1) // 3 :]
            digits = sum(sum(map(str.isdigit, c)) for row in lower for c in row if is_number(c))
            merits[mark] = digits, max(Counter(len(row) for row in rows if row[1:]).values())
    return max(merits, key=merits.__getitem__, default=_NONE)


def _is_table(rows: list[list[str]], mark: str) -> bool:
    """False where the mark is only a part of "Yes, always", "dark red", "Option 2" or "0,5"."""
    width = mode(map(len, reversed(rows[len(rows) // 3 :])))
    if width < 2 or mark in "\t;|":
        return width > 1
    body = [row for row in rows if len(row) >= (width if mark == " " else 2)]
    numeric = [row for row in body if any(map(is_number, row))]
    above = rows[: rows.index((numeric or body)[0])]
    has_names = any(len(row) > 1 for row in above)
    if mark == " ":
        words = {tuple(c.lower().removesuffix("s") for c in row if is_word(c)) for row in numeric}
        is_one_phrase = width == 2 and len(words) == 1 and len(numeric) > 1 and words != {()}
        return 2 * len(numeric) >= len(body) and not is_one_phrase and (has_names or not above)
    if not numeric:
        return len(above) + len(body) == len(rows) and body.count(body[0]) < len(body)
    are_decimals = width == 2 and all(is_number(",".join(row)) for row in numeric)
    return has_names or not are_decimals or len(body) == len(rows)
