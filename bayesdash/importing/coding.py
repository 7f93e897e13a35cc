"""Rows of cells as columns, in one pass that keeps each distinct text once."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice, zip_longest

import numpy as np

from bayesdash.i18n import InputError
from bayesdash.importing import limits
from bayesdash.importing.cells import Cells, clean, is_comment
from bayesdash.importing.delimited import CHUNK
from bayesdash.importing.variable import Variable

# Past this many texts a column has identifiers or measurements, where looking for repeats only
# costs time.
_MOST_DISTINCT = 60_000


def coded_columns(names: Cells, rows: Iterator[Cells], first_row: int) -> list[Variable]:
    """The columns that have a name or a value."""
    width = limits.COLUMNS.check(len(names))
    coders, length = [_Coder() for _ in names], 0
    while chunk := list(islice(rows, CHUNK)):
        _check_width(chunk, width, first_row + length)
        cells, blanks = zip_longest(*chunk, fillvalue=""), ("",) * len(chunk)
        for coder in coders:
            coder.add(next(cells, blanks))
        length += len(chunk)
        limits.CELLS.check(length * width)
    columns = []
    for place, (name, coder) in enumerate(zip(names, coders, strict=True)):
        unique = name if name and name not in names[:place] else f"{name} ({place + 1})".lstrip()
        columns.append(coder.column(unique, is_named=bool(name)))
    return [column for column in columns if column.is_named or column.filled.any()] or columns


def _check_width(rows: list[Cells], width: int, first_row: int) -> None:
    if max(map(len, rows)) <= width:
        return
    for number, row in enumerate(rows, first_row):
        if clean("".join(row[width:])) and not is_comment(row[0]):
            raise InputError(
                "Row {row} has more cells than the table has columns. A cell that contains the "
                "separator needs quotation marks around it.",
                row=str(number),
            )


class _Coder:
    """One column while it is being read."""

    def __init__(self) -> None:
        self._code_of = defaultdict[str, int](count().__next__)
        self._codes = array("i")
        self._uncoded: Cells = []

    def add(self, cells: Sequence[str]) -> None:
        if len(self._code_of) < _MOST_DISTINCT:
            self._codes.extend(map(self._code_of.__getitem__, cells))
        else:
            self._uncoded.extend(cells)

    def column(self, name: str, is_named: bool) -> Variable:
        texts = [*self._code_of, *self._uncoded]
        later = np.arange(len(self._code_of), len(texts), dtype=np.int32)
        return Variable(name, is_named, texts, np.append(self._codes, later))
