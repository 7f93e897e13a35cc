"""Rows that sum up other rows, and must not be counted with them.

A label such as "Total" and sums that agree settle a row. Either of them alone raises a question.
"""

import re
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from bayesdash.i18n import Message
from bayesdash.importing.cells import is_word
from bayesdash.importing.numerals import Floats
from bayesdash.importing.reading import OUT, OUT_OR_IN
from bayesdash.importing.sheet import Worksheet
from bayesdash.importing.variable import Mask, Variable
from bayesdash.importing.vocabulary import STATISTICS, TOTALS, words_in

_LABEL = re.compile(r"\b(?:(?:sub-?)?total(?:s|es)?|suma?|overall|all|todos)\b", re.IGNORECASE)
# In a short table any row may be a sum. In a long one only a labelled row may, and in between
# also a row at either end.
_SHORT, _LONG = 60, 50_000
_MOST_LABELLED, _MOST_COLUMNS, _MOST_QUESTIONS = 2_000, 9, 60
CHANCE_SUM = 12  # Smaller numbers often add up by chance, as 2, 3 and 5 do.


class _Verdict(Enum):
    DATA = auto()
    DOUBTFUL = auto()
    TOTAL = auto()


@dataclass(frozen=True)
class _Suspect:
    """A row that may be a total."""

    index: int
    block_start: int  # This is the index of the row after the last total.
    words: set[str]  # These are those of its first cell that has any.
    numbers: Floats
    agrees: Mask  # This says which of its numbers are the sums of other rows.

    @property
    def adds_up(self) -> bool:
        """Whether two of its numbers agree, or half of them, and not by chance."""
        needed = min(np.count_nonzero(self.numbers) / 2, 2)
        agreeing = self.numbers[self.agrees]
        return bool(len(agreeing) >= needed and (agreeing + 1).prod() > CHANCE_SUM)


def without_totals(sheet: Worksheet) -> Worksheet:
    sure, doubtful = _totals(sheet)
    sheet.ask_about(sure, "totals", Message("Totals of other rows"), OUT_OR_IN, OUT)
    together = _subtotals(sheet, ~sure & ~doubtful)
    if doubtful.sum() > _MOST_QUESTIONS:
        together |= doubtful
    label = Message("These rows may be subtotals. Are they data?")
    sheet.ask_about(together, "subtotals", label, OUT_OR_IN, None)
    for row in sheet.rows[doubtful & ~together]:
        label = Message("Row {row} may sum up other rows. Is it data?", row=str(row))
        sheet.ask_about(sheet.rows == row, f"total:{row}", label, OUT_OR_IN, None)
    return sheet.compacted()


def _totals(sheet: Worksheet) -> tuple[Mask, Mask]:
    """The rows that surely are totals, and those that may be."""
    sure, doubtful = np.zeros_like(sheet.keep), np.zeros_like(sheet.keep)
    if len(sheet.rows) < 2 or sheet.is_exported:
        return sure, doubtful
    labelled = _labelled(sheet)
    if suspects := _suspects(labelled):
        table, block_start = _Table(sheet, labelled), 0
        for index in suspects:
            verdict = table.judge(index, block_start)
            sure[index], doubtful[index] = verdict is _Verdict.TOTAL, verdict is _Verdict.DOUBTFUL
            if verdict is not _Verdict.DATA:
                block_start = index + 1
    return sure, doubtful


def _labelled(sheet: Worksheet) -> Mask:
    """The rows with a word such as "Total" in one of their first cells."""
    found = np.zeros_like(sheet.keep)
    for column in sheet.columns[:3]:
        if _LABEL.search("\n".join(column.texts[:_LONG] + column.texts[-5:])):
            # "Subtotal" may come again and again, but an "All of them" that does is an answer.
            uses = np.bincount(column.codes).tolist()
            found |= column.per_row(
                bool(_LABEL.search(text)) and (times == 1 or "total" in text.lower())
                for text, times in zip(column.texts, uses, strict=True)
            )
    is_a_value = 2 * found.sum() > len(found) + 1
    return np.zeros_like(found) if is_a_value else found


def _suspects(labelled: Mask) -> list[int]:
    rows = range(len(labelled))
    if len(rows) < _SHORT:
        return list(rows)
    ends = [rows[0], *rows[-4:]] if len(rows) < _LONG else []
    return sorted({*ends, *np.flatnonzero(labelled)[-_MOST_LABELLED:].tolist()})


def _numbers_of(columns: list[Variable], length: int) -> Floats:
    """A row for each row of the table, with 0 for whatever is not a positive number."""
    numbers = np.nan_to_num([column.magnitudes for column in columns])
    return numbers.clip(0, 1e30).reshape(-1, length).T


def _are_sums(row: Floats, sums: Floats) -> Mask:
    return np.isclose(row, sums, rtol=1e-9, atol=0) & (row > 0)


def _last_digit(numbers: Floats) -> float:
    """What the last digit of these rounded numbers is worth, such as 0.001 for 4.5% and 5%."""
    places = next((n for n in range(6) if np.allclose(numbers.round(n), numbers, rtol=1e-9)), 6)
    return 10.0**-places


class _Table:
    """The numbers of a sheet, against which each suspect is judged."""

    def __init__(self, sheet: Worksheet, labelled: Mask) -> None:
        self.sheet, self.labelled, self.last = sheet, labelled, len(sheet.rows) - 1
        numeric = [column for column in sheet.columns if column.is_numeric and not column.is_serial]
        self.columns = numeric[:_MOST_COLUMNS]
        self.numbers = _numbers_of(self.columns, len(sheet.rows))
        self.grand_total = self.numbers[~labelled].sum(axis=0)
        self.has_counts = any(c.part in ("good", "bad", "total") for c in sheet.columns)

    def judge(self, index: int, block_start: int) -> _Verdict:
        """A total sums up all the unlabelled rows, or the block of rows since the last total."""
        row, is_labelled = self.numbers[index], self.labelled[index]
        sums = self.grand_total if is_labelled else self.grand_total - row
        agrees = _are_sums(row, sums)
        # Two equal rows in the middle of a table are no reason for a doubt.
        if is_labelled or index == self.last or index - block_start > 1:
            sums = self.numbers[block_start:index].sum(axis=0)
            agrees = max(agrees, _are_sums(row, sums), key=np.count_nonzero)
        label = next(filter(is_word, self.sheet.row(index).cells), "")
        suspect = _Suspect(index, block_start, set(words_in(label)), row, agrees)
        return self._judge_labelled(suspect) if is_labelled else self._judge_unlabelled(suspect)

    def _judge_labelled(self, row: _Suspect) -> _Verdict:
        says_only_total = row.words <= TOTALS
        # A poll's first answer, or its "All", may equal the sum of the others by chance.
        may_be_answer = row.agrees.sum() < 2 and (row.index == 0 or row.words & {"all", "todos"})
        if (row.adds_up and not may_be_answer) or (says_only_total and row.agrees.any()):
            return _Verdict.TOTAL
        is_end = row.index in (0, self.last)
        is_largest = is_end and row.numbers.any() and (row.numbers >= self.numbers).all()
        is_doubtful = says_only_total or row.agrees.any() or is_largest
        return _Verdict.DOUBTFUL if is_doubtful else _Verdict.DATA

    def _judge_unlabelled(self, row: _Suspect) -> _Verdict:
        fewest_rows = 3 if row.words or self.has_counts else 4
        if not row.adds_up or np.count_nonzero(~self.labelled) < fewest_rows:
            return _Verdict.DOUBTFUL if self._is_statistic(row) else _Verdict.DATA
        agrees_twice = row.agrees.sum() > 1
        if row.index in (0, self.last):
            is_nameless = not self.sheet.columns[0].cell(row.index)
            return _Verdict.TOTAL if is_nameless and agrees_twice else _Verdict.DOUBTFUL
        is_doubtful = (row.words or self.has_counts) and (agrees_twice or self._pools_rates(row))
        return _Verdict.DOUBTFUL if is_doubtful else _Verdict.DATA

    def _pools_rates(self, row: _Suspect) -> bool:
        """Rates do not add up. A total's is the mean of its rows', weighted by their sizes."""
        size = row.agrees.argmax()
        rates = [n for n, c in enumerate(self.columns) if c.part == "rate" or not c.is_whole]
        others = ~self.labelled
        others[row.index] = False
        for rows in (self.numbers[row.block_start : row.index], self.numbers[others]):
            if np.isclose(rows[:, size].sum(), row.numbers[size]):
                for rate in rates:
                    mean = np.average(rows[:, rate], weights=rows[:, size])
                    if abs(row.numbers[rate] - mean) < _last_digit(self.numbers[:, rate]):
                        return True
        return False

    def _is_statistic(self, row: _Suspect) -> bool:
        """Whether it is like "Average" under the table, and not like an answer in a poll."""
        if not (self.columns and row.words and row.words <= STATISTICS):
            return False
        return row.index == self.last or (row.index > self.last - 3 and len(self.columns) > 1)


def _subtotals(sheet: Worksheet, among: Mask) -> Mask:
    """The sums, whatever their names, if the table is all blocks with one above or below each."""
    found, rows = np.zeros_like(among), np.flatnonzero(among)
    counts = [column for column in sheet.columns if column.is_whole and not column.is_bookkeeping]
    if counts and 4 < len(rows) < _LONG:
        numbers = _numbers_of(counts, len(among))
        for order in (rows, rows[::-1]):
            found[order[_heads_of_blocks(numbers[order])]] = True
    return found


def _heads_of_blocks(numbers: Floats) -> list[int]:
    """The first row of each block, if the rows are all in blocks whose first sums up the rest."""
    running = numbers.cumsum(axis=0)
    rows_to_reach = {tuple(sums): rows for rows, sums in enumerate(running.tolist(), 1)}
    heads, head = [], 0
    while head < len(numbers):
        # A block ends where the running sum has grown by its head a second time.
        end = rows_to_reach.get(tuple(running[head] + numbers[head]))
        if end is None:
            return []
        heads.append(head)
        head = end
    return heads if 1 < len(heads) < len(numbers) / 2 and numbers.max() > CHANCE_SUM else []
