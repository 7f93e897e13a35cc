"""The table that is being read: its columns, the rows that still count, and their numbers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bayesdash.i18n import N_, InputError, Message
from bayesdash.i18n.parsing import quoted
from bayesdash.importing import numerals
from bayesdash.importing.limits import COUNT
from bayesdash.importing.numerals import OTHER_MARK, Floats
from bayesdash.importing.reading import LEAVE_OUT, OUT, Options, Reading, Row
from bayesdash.importing.variable import Codes, Mask, Variable
from bayesdash.importing.vocabulary import is_result

# Where a program wrote the file, its separator implies the decimal mark. A tab implies none.
_USUAL_MARK = {",": ".", ";": ",", " ": "."}
_NO_NUMBER = N_("Row {row}, column “{column}”: “{text}” is not a number.")
_NO_COUNT = N_("Row {row}, column “{column}”: “{text}” is not a count, a whole number up to 10⁹.")
_OUT_OR_ZERO = {**LEAVE_OUT, "zero": Message("Keep, with 0 in the gap")}
_ROWS_LISTED = 500


@dataclass
class Worksheet:
    columns: Sequence[Variable]
    rows: NDArray[np.int64]  # These are their numbers in the file.
    separator: str
    reading: Reading[Any]

    def __post_init__(self) -> None:
        self.keep = np.ones(len(self.rows), np.bool_)

    @property
    def is_exported(self) -> bool:
        """Whether the dashboard wrote every row, so that all are data and none is missing."""
        return any(is_result(column.name) and column.filled.all() for column in self.columns)

    def compacted(self) -> "Worksheet":
        """Without the rows left out so far, which must not sway what a column seems to hold."""
        if self.keep.all():
            return self
        columns = [column.only(self.keep) for column in self.columns]
        return Worksheet(columns, self.rows[self.keep], self.separator, self.reading)

    def row(self, index: int) -> Row:
        return Row(int(self.rows[index]), [column.cell(index) for column in self.columns])

    def ask_about(
        self, rows: Mask, key: str, label: Message, options: Options, evident: str | None
    ) -> str | None:
        """Ask what becomes of these rows, if there are any. It is the only way to leave one out."""
        found = np.flatnonzero(rows & self.keep)
        if not (listed := [self.row(index) for index in found[:_ROWS_LISTED]]):
            return None
        answer = self.reading.ask(key, label, options, evident, listed, len(found))
        if answer == OUT:
            self.keep &= ~rows
        if not self.keep.any():
            raise InputError("Every row is left out, so there are no data.")
        return answer

    def numbers(self, *columns: Variable, reals: Collection[Variable] = ()) -> list[Floats]:
        """Each row's counts, or any number in the `reals`; 0 where the row has none."""
        found = [self._numbers(column, column not in reals) for column in columns]
        gaps = np.isnan(found).sum(axis=0)
        # A point needs both its numbers, but a gap among counts often stands for 0.
        are_points = len(reals) == len(columns) > 1
        is_void = gaps >= (1 if are_points else max(len(columns), 2))
        self.ask_about(is_void, "void", Message("Rows without their numbers"), _OUT_OR_ZERO, OUT)
        label = Message("A number is missing. What should be done with these rows?")
        self.ask_about((gaps > 0) & ~is_void, "gaps", label, _OUT_OR_ZERO, None)
        return [np.nan_to_num(values, posinf=0, neginf=0) for values in found]

    def sums(self, counts: Floats, codes: Codes) -> tuple[int, ...]:
        """The counts of the rows kept, added up for each of those rows' codes."""
        sums = np.bincount(codes, counts[self.keep])
        COUNT.check(sums.max())
        return tuple(sums.astype(np.int64).tolist())

    def total(self, counts: Floats) -> int:
        return COUNT.check(int(counts[self.keep].sum()))

    def _numbers(self, column: Variable, is_count: bool) -> Floats:
        numbers = numerals.parse(column.texts, self._mark(column, is_count))
        if is_count:
            whole = numbers.round()  # A formula that shows 7 may hold 7.000000000000001.
            with np.errstate(invalid="ignore"):
                is_wrong = (abs(numbers - whole) > 1e-6) | (whole < 0) | (whole > COUNT.most)
            numbers = np.where(is_wrong | ["%" in text for text in column.texts], np.inf, whole)
        if (wrong := np.isinf(numbers)[column.codes] & self.keep).any():
            row, text = str(self.rows[wrong][0]), quoted(column.cell(int(wrong.argmax())))
            message = _NO_COUNT if is_count else _NO_NUMBER
            label = Message(message, row=row, column=quoted(column.name), text=text)
            self.ask_about(wrong, f"wrong:{column.name}", label, LEAVE_OUT, None)
        return numbers[column.codes]

    def _mark(self, column: Variable, is_count: bool) -> str | None:
        """The decimal mark, which is asked for if a cell such as "1.450" leaves it in doubt."""
        if column.mark or not (doubts := numerals.doubtful(column.texts)):
            return column.mark
        text, written = doubts[0], doubts[0][-4]
        others = (cell for other in self.columns if other.is_numeric for cell in other.sample)
        proven, usual = numerals.decimal_mark(others), _USUAL_MARK.get(self.separator)
        evident = proven or (written if usual == written else None)
        if is_count:  # Only a column all like "1.000" might be counts written with three decimals.
            is_padded = all(cell.endswith(written + "000") for cell in column.sample)
            is_thousands = not is_padded or OTHER_MARK[written] in (proven, usual)
            evident = OTHER_MARK[written] if is_thousands else None
        whole = int(numerals.parse([text], None)[0])
        options = {
            OTHER_MARK[written]: Message("The whole number {number}", number=whole),
            written: Message("A decimal near {number}", number=round(whole / 1000)),
        }
        label = Message("In “{column}”, what is “{text}”?", column=quoted(column.name), text=text)
        return self.reading.ask(f"mark:{column.name}", label, options, evident)
