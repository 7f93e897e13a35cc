"""Rows of text among the data: comments, the header again, a row of units, and footnotes."""

import numpy as np

from bayesdash.i18n import Message
from bayesdash.importing.cells import is_comment, is_missing, is_word
from bayesdash.importing.reading import OUT, OUT_OR_IN
from bayesdash.importing.sheet import Worksheet
from bayesdash.importing.variable import Mask

_MOST_FOOTNOTES = 5


def without_remarks(sheet: Worksheet) -> Worksheet:
    remarks = _comments(sheet) | _repeated_headers(sheet) | _footnotes(sheet)
    remarks[0] |= _starts_with_units(sheet)
    sheet.ask_about(remarks, "remarks", Message("Remarks and footnotes"), OUT_OR_IN, OUT)
    return sheet.compacted()


def _comments(sheet: Worksheet) -> Mask:
    first, *others = sheet.columns
    found = first.per_row(map(is_comment, first.texts))
    if found.any() and sheet.separator != " ":
        for column in others:  # "# 1 Books" with its counts is no comment.
            found &= np.isnan(column.magnitudes)
    return found


def _repeated_headers(sheet: Worksheet) -> Mask:
    columns = sheet.columns
    may_be_a_value = len(columns) == 1 and not columns[0].is_numeric
    if may_be_a_value or not all(column.name in column.texts for column in columns):
        return np.zeros_like(sheet.keep)
    found: Mask = np.all([c.codes == c.texts.index(c.name) for c in columns], axis=0)
    return found


def _starts_with_units(sheet: Worksheet) -> bool:
    """Units are words where a column has numbers, and are in brackets where it has not."""
    filled = [column for column in sheet.columns if not is_missing(column.cell(0))]
    return len(sheet.columns) > 1 and all(
        is_word(column.cell(0)) and (column.is_numeric or column.cell(0)[0] in "([")
        for column in filled
    )


def _footnotes(sheet: Worksheet) -> Mask:
    found = np.zeros_like(sheet.keep)
    for index in reversed(range(1, len(found))[-_MOST_FOOTNOTES:]):
        if not _is_footnote(sheet, index):
            break
        found[index] = True
    return found


def _is_footnote(sheet: Worksheet, index: int) -> bool:
    """Whether the row is one sentence that cannot well be a value of the first column."""
    first = sheet.columns[0]
    text, *rest = sheet.row(index).cells
    if any(rest) or " " not in text or not is_word(text):
        return False
    is_apart = sheet.rows[index] > sheet.rows[index - 1] + 1 or not first.filled[index - 1]
    is_unique = np.count_nonzero(first.codes == first.codes[index]) == 1
    return bool(is_unique and (is_apart or first.is_numeric or ": " in text))
