"""From the bytes of a file to a `Worksheet`, and through a tab's own function to its data."""

from collections.abc import Callable, Iterator, Mapping
from functools import wraps
from itertools import chain, islice
from statistics import median_high
from typing import Any

import numpy as np

from bayesdash.i18n import N_, InputError, Message
from bayesdash.i18n.parsing import quoted
from bayesdash.importing import limits
from bayesdash.importing.cells import Cells, clean, is_number
from bayesdash.importing.coding import coded_columns
from bayesdash.importing.delimited import read_text
from bayesdash.importing.header import NO_ROW, Head, find_header
from bayesdash.importing.parts import PartsInDoubt
from bayesdash.importing.reading import IN, OUT, OUT_OR_IN, Data, Reading, Row
from bayesdash.importing.remarks import without_remarks
from bayesdash.importing.sheet import Worksheet
from bayesdash.importing.totals import without_totals
from bayesdash.importing.turning import runs_across, turned
from bayesdash.importing.vocabulary import part_of
from bayesdash.importing.workbook import is_workbook, read_workbook

Reader = Callable[[bytes, Mapping[str, str]], Reading[Data]]
_HEAD_LENGTH = 100
_HEADERS_OFFERED = 6
_PREVIEWED_WHOLE, _PREVIEWED = 6, (0, 1, 2, 3, -1)
_NO_DATA = N_("The table has column names but no rows of data.")


def reader(open_ended: bool = False) -> Callable[[Callable[[Worksheet], Data]], Reader[Data]]:
    """Makes a function of a sheet into one of a file and the answers so far, which never raises.

    Categories are `open_ended`, since any word may be one, and outcomes are not.
    """

    def decorate(reduce: Callable[[Worksheet], Data]) -> Reader[Data]:
        @wraps(reduce)  # A helper process finds the function by its name.
        def read(data: bytes, answers: Mapping[str, str]) -> Reading[Data]:
            reading = Reading[Data](answers)
            try:
                sheet = without_totals(without_remarks(_open(data, reading, open_ended)))
                reading.row_count, reading.preview = len(sheet.rows), _preview(sheet)
                reduced = reduce(sheet)
                reading.data = None if reading.unanswered else reduced
            except PartsInDoubt:
                pass
            except InputError as error:
                reading.problem = error.message
            return reading

        return read

    return decorate


def _preview(sheet: Worksheet) -> list[Row]:
    length = len(sheet.rows)
    return list(map(sheet.row, range(length) if length <= _PREVIEWED_WHOLE else _PREVIEWED))


def _open(data: bytes, reading: Reading[Any], open_ended: bool) -> Worksheet:
    limits.BYTES.check(len(data))
    if is_workbook(data):
        (rows, hidden), separator = read_workbook(data, reading), "\t"
    else:
        (rows, separator), hidden = read_text(data, reading), []
    # The first rows show the shape of the table. The rest stay in `rows` until they are coded.
    filled = ((number, row) for number, row in enumerate(rows, 1) if clean("".join(row)))
    as_written = dict(islice(filled, _HEAD_LENGTH))
    head = {number: list(map(clean, row)) for number, row in as_written.items()}
    if not any(cell.strip(",;") for row in head.values() for cell in row):
        raise InputError("The file is empty.")
    header = _ask_header(head, reading, open_ended)
    body = _data_rows(head, header, reading)
    names = _column_names(head.get(header), body, separator)
    is_turned = len(head) < _HEAD_LENGTH and not open_ended and runs_across(names, body, reading)
    body = {number: as_written[number] for number in body}
    if is_turned:
        (names, body), hidden = turned(names, body), []
    sheet = _worksheet(names, body, rows, separator, reading)
    label = Message("The workbook hides or filters these rows. Do they count?")
    sheet.ask_about(np.isin(sheet.rows, hidden), "hidden", label, OUT_OR_IN, None)
    return sheet.compacted()


def _ask_header(head: Head, reading: Reading[Any], open_ended: bool) -> int:
    likeliest = find_header(head, open_ended)
    options = {str(NO_ROW): Message("None: all the rows are data")}
    for place, (number, row) in enumerate(head.items()):
        if place < _HEADERS_OFFERED or number <= likeliest.row:
            cells = quoted(" · ".join(filter(None, row)))
            options[str(number)] = Message("Row {row}: {cells}", row=str(number), cells=cells)
    evident = str(likeliest.row) if likeliest.is_sure else None
    answer = reading.ask("header", Message("Which row names the columns?"), options, evident)
    return int(answer or likeliest.row)


def _data_rows(head: Head, header: int, reading: Reading[Any]) -> Head:
    """The rows below the header, and those above it if the reader says that they are data."""
    below = {number: row for number, row in head.items() if number > header}
    if not below:
        raise InputError(_NO_DATA)
    above = [Row(number, row) for number, row in head.items() if number < header]
    if not above:
        return below
    full = (row.cells for row in above if sum(map(bool, row.cells)) >= len(head[header]) > 1)
    may_be_data = sum(any(map(is_number, cells)) for cells in full) > 1
    label = Message("Rows above the names of the columns")
    answer = reading.ask("above", label, OUT_OR_IN, None if may_be_data else OUT, above)
    return below | dict(above) if answer == IN else below


def _column_names(header: Cells | None, body: Head, separator: str) -> Cells:
    """A name for each column, which is empty where the file gives none."""
    if header is None:
        return [""] * median_high(map(len, body.values()))
    names = [header[0].removeprefix("# "), *header[1:]]  # NumPy writes them as a comment.
    if separator == " ":
        names = [name for name in names if name.strip("#")]
    # R writes no name over its row names. With commas, a longer row may be a split decimal.
    rows_are_longer = separator != "," and all(any(row[len(names) :]) for row in body.values())
    starts_with_names = bool(names) and part_of(names[0]) == "name"
    return ["", *names] if rows_are_longer and not starts_with_names else names


def _worksheet(
    names: Cells, body: Head, rest: Iterator[Cells], separator: str, reading: Reading[Any]
) -> Worksheet:
    """The first rows of data and the rest of them, of which those that are empty do not count."""
    first = min(body)
    top = (body.get(number, []) for number in range(first, max(body) + 1))
    columns = coded_columns(names, chain(top, rest), first)
    sheet = Worksheet(columns, first + np.arange(len(columns[0].codes)), separator, reading)
    sheet.keep = np.logical_or.reduce([column.filled for column in columns])
    limits.ROWS.check(sheet.keep.sum())
    if not sheet.keep.any():
        raise InputError(_NO_DATA)
    if len(columns) == 1:  # There, an empty row among the others is an empty answer.
        sheet.keep[: np.flatnonzero(sheet.keep).max()] = True
    return sheet
