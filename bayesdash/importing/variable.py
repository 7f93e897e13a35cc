"""One column, as its distinct texts and a code for each row.

A million outcomes are two texts, so whatever is done to a cell is done once per distinct text.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bayesdash.importing import numerals
from bayesdash.importing.cells import clean, is_missing, is_moment, mostly_numbers, plain
from bayesdash.importing.vocabulary import PERIODS, part_of, subject, words_in

Codes = NDArray[np.int32]
Mask = NDArray[np.bool_]
_SAMPLE = 100
_GENERIC = re.compile(
    r".?|names?|nombres?|sellers?|vendedor(a|es)?|positiv[eoa]s?|good|result(ado)?|outcome|review"
    r"|resena|rating|stars|estrellas|valoracion|yes|si"
)


@dataclass(frozen=True, eq=False)
class Variable:
    name: str
    is_named: bool  # Otherwise the name is its place, such as "(2)".
    texts: list[str]  # as written, in order of appearance
    codes: Codes

    def cell(self, index: int) -> str:
        return clean(self.texts[self.codes[index]])

    def per_row(self, per_text: Iterable[bool]) -> Mask:
        """For each row, the answer that is given for its text."""
        return np.fromiter(per_text, np.bool_)[self.codes]

    def only(self, keep: Mask) -> Self:
        codes = self.codes[keep]
        used = np.bincount(codes, minlength=len(self.texts)) > 0
        texts = [text for text, is_used in zip(self.texts, used.tolist(), strict=True) if is_used]
        return replace(self, texts=texts, codes=(np.cumsum(used, dtype=np.int32) - 1)[codes])

    @cached_property
    def filled(self) -> Mask:
        return self.per_row(map(bool, map(str.strip, self.texts)))

    @cached_property
    def sample(self) -> list[str]:
        """The first cells that hold something."""
        return [clean(self.texts[code]) for code in self.codes[self.filled][:_SAMPLE]]

    @cached_property
    def values(self) -> set[str]:
        """The first distinct values, in `plain` spelling."""
        cells = map(clean, self.texts[:_SAMPLE])
        return {plain(cell) for cell in cells if not is_missing(cell)}

    @cached_property
    def mark(self) -> str | None:
        return numerals.decimal_mark(self.texts[: 20 * _SAMPLE])

    @cached_property
    def magnitudes(self) -> numerals.Floats:
        """Each row's number as far as it can be told without asking, or else NaN."""
        numbers = numerals.parse(self.texts, self.mark)
        return np.where(np.isinf(numbers), np.nan, numbers)[self.codes]

    @cached_property
    def part(self) -> str | None:
        """What the column's name says that it holds."""
        numbers_the_rows = self.name.lower() == "n" and self.is_serial
        return part_of(self.name) if self.is_named and not numbers_the_rows else None

    @property
    def own_word(self) -> str:
        """What its name says beyond "Name" or "Positive", such as "line" or "defects"."""
        word = subject(self.name)
        return word[:40] if self.is_named and not _GENERIC.fullmatch(plain(word)) else ""

    @cached_property
    def is_numeric(self) -> bool:
        return mostly_numbers(self.sample)

    @cached_property
    def is_whole(self) -> bool:
        """Whether it could hold counts."""
        numbers = numerals.parse(self.sample, self.mark)
        numbers = numbers[np.isfinite(numbers)]
        is_whole = (abs(numbers - numbers.round()) < 1e-6).all() and (numbers >= 0).all()
        return self.is_numeric and bool(is_whole) and "%" not in "".join(self.sample)

    @cached_property
    def is_serial(self) -> bool:
        """Whether it counts up from 0 or 1, as row numbers do."""
        runs = ([str(first + n) for n in range(len(self.sample))] for first in (0, 1))
        return len(self.sample) > 2 and self.sample in runs

    @cached_property
    def is_bookkeeping(self) -> bool:
        """Whether it only numbers, identifies or dates the rows."""
        return self.is_serial or self.is_identifier or all(map(is_moment, self.sample))

    @property
    def is_period(self) -> bool:
        return not PERIODS.isdisjoint(words_in(self.name)) or all(map(is_moment, self.sample))

    @property
    def is_identifier(self) -> bool:
        return "id" in words_in(self.name) and not self.repeats

    @property
    def varies(self) -> bool:
        return len(self.texts) > 1 + (not self.filled.all())

    @cached_property
    def repeats(self) -> bool:
        is_shorter = len(self.texts) + (~self.filled).sum() < len(self.codes)
        return bool(is_shorter) or len(set(map(plain, self.sample))) < len(self.sample)
