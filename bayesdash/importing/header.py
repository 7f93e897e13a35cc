"""Which of the first rows names the columns, among titles, export details and data."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise, zip_longest
from typing import NamedTuple

from bayesdash.importing.cells import is_missing, is_number, is_word, mostly_numbers, plain
from bayesdash.importing.outcome_words import successes_among
from bayesdash.importing.vocabulary import part_of

Head = Mapping[int, list[str]]  # These are the first rows that hold something, by their numbers.
NO_ROW = 0
# Such cells as "(cm)", "#DIV/0!", "about 1" and "kg" are words, but they make poor names.
_UNIT_OR_SLIP = re.compile(r"[(\[].*|#.*|.* [0-9]+|(?![xy]$).{,3}")
_LATEST = 30  # A header is among this many rows.
_MANY_ROWS = 20
_SIDES = {"good", "bad"}


class Header(NamedTuple):
    row: int  # This is NO_ROW if all the rows are data.
    is_sure: bool


def find_header(head: Head, open_ended: bool) -> Header:
    """The likeliest row of names.

    Where the values are `open_ended`, as categories are, a first word may well be one of them.
    """
    lower = list(head.values())[min(len(head) // 2, _LATEST) :]
    columns = list(zip_longest(*(row for row in lower if not _starts_with_hash(row)), fillvalue=""))
    numeric = [place for place, column in enumerate(columns) if mostly_numbers(list(column))]
    if not numeric:
        return _header_of_words(head, open_ended)
    above, first_data = _rows_above_numbers(head, numeric)
    best = max(reversed([NO_ROW, *above]), key=lambda n: _merit(head.get(n, []), len(columns)))
    has_names = _merit(head.get(best, []), len(columns)).columns_named > 1
    if not has_names and NO_ROW < first_data < max(head):
        return _numbers_as_names(head, first_data) or Header(best, is_sure=True)
    return Header(best, is_sure=True)


def _starts_with_hash(row: list[str]) -> bool:
    return row[0].startswith("#")


def _width(row: list[str]) -> int:
    return sum(map(bool, row))


def _known_names(row: list[str]) -> int:
    return sum(part_of(cell) is not None for cell in row if len(cell) > 1)


def _rows_above_numbers(head: Head, numeric: list[int]) -> tuple[list[int], int]:
    """The rows that may be the header of the `numeric` columns, and the first row of data."""
    above: list[int] = []
    first_data = NO_ROW
    for number, row in list(head.items())[:_LATEST]:
        cells = [row[place] for place in numeric if place < len(row)]
        has_words = any(map(is_word, cells))
        if any(map(is_number, cells)):
            if not first_data and not has_words:
                first_data = number
        elif not first_data:
            if has_words or _known_names(row):
                above.append(number)
        elif has_words and number + 1 in head and not _starts_with_hash(row):
            # Numbers above a wider row of words, or one set apart, were details of an export.
            is_wider = _width(row) > max(_width(head[n]) for n in head if first_data <= n < number)
            is_apart = number - 1 not in head and row not in map(head.get, above)
            if is_wider or is_apart:
                above, first_data = [number], NO_ROW
    return above, first_data


class _Merit(NamedTuple):
    """What makes a row a good header, in order of importance."""

    columns_named: int
    known_names: int
    is_more_than_units: bool


def _merit(row: list[str], columns: int) -> _Merit:
    is_prose = len(row) > columns + 1 and _starts_with_hash(row)
    columns_named = 0 if is_prose else min(_width(row), columns)
    return _Merit(columns_named, _known_names(row), not all(map(_UNIT_OR_SLIP.fullmatch, row)))


def _numbers_as_names(head: Head, first_data: int) -> Header | None:
    """Numbers can name columns too: the faces of a die, stars, or years."""
    top, second = [row for number, row in head.items() if number >= first_data][:2]
    numbers = [int(cell) for cell in top if cell.isdecimal()]
    is_run = len(numbers) > 2 and {b - a for a, b in pairwise(numbers)} in ({1}, {-1})
    names_the_rows = top[0].isalpha() and part_of(top[0]) == "name"
    if is_run or _years_in(top) > _years_in(second) or names_the_rows:
        return Header(first_data, is_sure=is_run and len(numbers) > 3 and min(numbers) == 1)
    return None


def _years_in(row: list[str]) -> int:
    return sum(cell.isdecimal() and 1900 < int(cell) < 2100 for cell in row)


def _header_of_words(head: Head, open_ended: bool) -> Header:
    """Without numbers to go by, names are the cells that are unlike those below them."""
    head = {number: row for number, row in head.items() if not row[0].startswith("# ")} or head
    number = _first_full_row(head)
    columns = zip_longest(*(row for n, row in head.items() if n >= number), fillvalue="")
    has_value = has_name = False
    for cell, *below in columns:
        if _seems_a_value(cell, below):
            has_value = True
        elif _seems_a_name(cell, below, open_ended):
            has_name = True
    known = _known_names(head[number])
    if has_value and not has_name:  # A lone "converted" may name its column and be a value in it.
        return Header(NO_ROW, is_sure=not (known and _width(head[number]) == 1))
    return Header(number, is_sure=has_name and (known > 1 or not has_value))


def _first_full_row(head: Head) -> int:
    """The first of the widest rows, unless that is the title of a single column."""
    widest = max(map(_width, head.values()))
    first, *later = (number for number, row in head.items() if _width(row) == widest)
    may_be_title = widest == 1 and " " in head[first][0] and head[first] not in map(head.get, later)
    if may_be_title and len(later) > 1:
        second = later[0]
        is_apart = first + 1 not in head and second + 1 in head
        if is_apart or _known_names(head[second]):
            return second
    return first


def _uses(cells: list[str]) -> Counter[str]:
    return Counter(plain(cell) for cell in cells if not is_missing(cell))


def _starts_with_year(cell: str) -> bool:
    return cell[:4].isdecimal()


def _seems_a_value(cell: str, below: list[str]) -> bool:
    uses = _uses(below)
    values = {plain(cell), *uses}
    is_other_outcome = len(values) == 2 and len(successes_among(values) or ()) == 1
    return plain(cell) in uses or is_other_outcome or _starts_with_year(cell)


def _seems_a_name(cell: str, below: list[str], open_ended: bool) -> bool:
    uses = _uses(below)
    if len(below) >= _MANY_ROWS and min(uses.values(), default=0) > 1:
        return True  # A value would have come up again, as all the others have.
    if " " in cell and any(other.startswith(cell.split()[0]) for other in below):
        return False  # It is like "Shop 9" above "Shop 1".
    if part_of(cell) in _SIDES and not _SIDES.isdisjoint(map(part_of, uses)):
        return False  # It is like "win" above "loss" and "draw".
    if _known_names([cell]) or "?" in cell or all(map(_starts_with_year, below)):
        return True
    are_outcomes = len(uses) == 2 or successes_among(uses, typed=True) is not None
    return are_outcomes and not open_ended
