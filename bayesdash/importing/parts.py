"""Which column plays which part. The layout of the table follows from the parts.

Each kind of data has its `Hints`: the parts that each column might play. A column is preselected
only when one part is left for it and no other column is as good. Otherwise the reader is asked.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from bayesdash.i18n import Message
from bayesdash.i18n.parsing import quoted
from bayesdash.importing.reading import Decision, Options
from bayesdash.importing.sheet import Worksheet
from bayesdash.importing.variable import Variable

Hints = dict[Variable, set[str]]
Parts = dict[str, Variable]
IGNORE, OWN = "ignore", "own"
_SHARED = {IGNORE, OWN}  # Several columns can have these parts.


class PartsInDoubt(Exception):
    """Nothing more can be read until the reader has given the columns their parts."""


def assign(
    sheet: Worksheet, names: Mapping[str, Message], layouts: list[str], hints: Hints
) -> Parts:
    """The column of each part. A layout lists parts that go together, with "?" if optional."""
    options, reading = {**names, IGNORE: Message("Ignore")}, sheet.reading
    given = _chosen_by_reader(sheet, options)
    while sure := _next_sure(left := _parts_left(hints, given, layouts), hints):
        given |= sure
    for column in sheet.columns:
        is_open = left.get(column, set()) - {IGNORE}
        answer = given.get(column, None if is_open else IGNORE)
        reading.parts.append(Decision(_key(column), column.name, options, answer, answer))
    reading.rivalry = _rivalry(left, options)
    taken = set(given.values())
    is_complete = any(_required(layout) <= taken <= _allowed(layout) for layout in layouts)
    reading.is_assigned = is_complete and all(part.answer for part in reading.parts)
    if not reading.is_assigned:
        raise PartsInDoubt
    return {part: column for column, part in given.items() if part != IGNORE}


def _key(column: Variable) -> str:
    return f"part:{column.name}"


def _allowed(layout: str) -> set[str]:
    return {IGNORE, *layout.replace("?", "").split()}


def _required(layout: str) -> set[str]:
    return {part for part in layout.split() if not part.endswith("?")}


def _chosen_by_reader(sheet: Worksheet, options: Options) -> dict[Variable, str]:
    """A later choice takes the part from an earlier one."""
    columns = {_key(column): column for column in sheet.columns}
    given: dict[Variable, str] = {}
    for key, part in sheet.reading.answers.items():
        if key in columns and part in options:
            if part not in _SHARED:
                given = {column: other for column, other in given.items() if other != part}
            given[columns[key]] = part
    return given


def _parts_left(hints: Hints, given: Mapping[Variable, str], layouts: list[str]) -> Hints:
    """For each column without a part, those of its hints that go with the parts already given."""
    taken = set(given.values())
    possible = {part for parts in map(_allowed, layouts) if taken <= parts for part in parts}
    free = possible - (taken - _SHARED)
    return {column: parts & free for column, parts in hints.items() if column not in given}


class _Claim(NamedTuple):
    """A column's claim to the one part that is left for it. Fewer hints make it stronger."""

    hints: int
    part: str


def _next_sure(left: Hints, hints: Hints) -> dict[Variable, str]:
    """The strongest claim that has no equal, or all the claims to its part if that is shared."""
    claims = {c: _Claim(len(hints[c]), *parts) for c, parts in left.items() if len(parts) == 1}
    equals = Counter(claims.values())
    sure = [claim for claim in equals if equals[claim] == 1 or claim.part in _SHARED]
    if not sure:
        return {}
    best = min(sure)
    if best.part in _SHARED:
        return {column: best.part for column, claim in claims.items() if claim.part == best.part}
    return {column: best.part for column, claim in claims.items() if claim == best}


def _rivalry(left: Hints, options: Options) -> Message | None:
    """Why the reader is asked, if it is that several columns fit the same one part."""
    for part, name in options.items():
        rivals = [column for column, parts in left.items() if parts - {IGNORE} == {part}]
        if len(rivals) > 1:
            return Message(
                "Both “{one}” and “{other}” could be marked as “{part}”. Choose the one to use.",
                one=quoted(rivals[0].name),
                other=quoted(rivals[1].name),
                part=name,
            )
    return None


def candidates(sheet: Worksheet) -> list[Variable]:
    """The columns that may hold data: not empty ones, row numbers or time stamps."""
    filled = [column for column in sheet.columns if column.sample]
    return [column for column in filled if column.part or not column.is_bookkeeping] or filled


def name_hints(columns: Sequence[Variable], repeated: bool) -> Hints:
    """Which of these columns names the groups, which are `repeated` where a row is one case."""
    fitting = [c for c in columns if c.repeats and c.varies] if repeated else columns
    texts = [c for c in fitting if not c.is_numeric and (c.varies or not c.repeats)]
    named = [column for column in fitting or columns if column.part == "name"]
    found = [c for c in named if not c.repeats] or named + [c for c in texts if not c.repeats]
    return {column: {"name"} for column in found or texts}


def count_hints(sheet: Worksheet, keys: Sequence[Variable]) -> Hints:
    """Which column may say how many cases a row stands for, beside the `keys` that describe it."""
    columns = candidates(sheet)
    others = [column for column in columns if column not in keys]
    whole = [c for c in others if c.is_whole and c.part not in ("name", "rate")]
    named = [column for column in whole if column.part in ("count", "total")]
    traits = {*keys, *(column for column in columns if column.repeats and column not in whole)}
    if not _is_tally(traits, len(sheet.rows)):
        is_lone = len(whole) == 1 and not any(column.is_identifier for column in sheet.columns)
        return {column: {"count", IGNORE} for column in (whole if is_lone else named)}
    # "Conversions" that are all 0 or 1 may still be counts, and the other column their total.
    is_plural = any(c.is_numeric and c.part == "good" and c.name.endswith("s") for c in keys)
    if whole and not is_plural and (named or len(columns) == 2):
        return {column: {"count"} for column in named or whole}
    # A table of shares has no whole numbers, but it must not be read as one case a row either.
    return {column: {"count", IGNORE} for column in whole or [c for c in others if c.is_numeric]}


def _is_tally(traits: set[Variable], length: int) -> bool:
    """A tally has each combination of the traits' values once, and most of the combinations."""
    if not traits or not length <= prod(len(column.texts) for column in traits) <= 2 * length:
        return False
    return len(np.unique([column.codes for column in traits], axis=1).T) == length
