"""One variant of an exercise, in one language, and how an answer to it is marked."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

from bayesdash.i18n import InputError, Locale, parse_number
from bayesdash.tabkit.result import Formula

# 0.251 is within 0.001 of 0.25, although their difference in floating point is a little more.
_ROUNDING = 1 + 1e-9


@dataclass(frozen=True)
class Mark:
    """`answer` is the reader's answer as it is shown. `feedback` names a usual mistake."""

    right: bool
    answer: str
    feedback: str = ""


@dataclass(frozen=True, kw_only=True)
class Variant(ABC):
    """Its texts are translated and plain, so whoever shows them must escape them.

    `solution` holds paragraphs and formulas, in order. `address` opens the view that shows why.
    """

    question: str
    hint: str
    solution: Sequence[str | Formula]
    address: str

    @abstractmethod
    def key(self, t: Locale) -> str:
        """The right answer, as it is shown."""

    @abstractmethod
    def mark(self, answer: str, t: Locale) -> Mark:
        """Raises InputError for a text that is no answer at all, which is not a wrong answer."""


@dataclass(frozen=True, kw_only=True)
class MultipleChoice(Variant):
    """An answer is the position of an option, counted from 0.

    `close_call` marks numbers so near the border between two options that asking is unfair.
    """

    options: Sequence[str]
    right: int
    close_call: bool = False

    def key(self, t: Locale) -> str:
        return self.options[self.right]

    def mark(self, answer: str, t: Locale) -> Mark:
        if answer not in map(str, range(len(self.options))):
            raise InputError("Choose one of the options.")
        return Mark(int(answer) == self.right, self.options[int(answer)])

    def reordered(self, order: Sequence[int]) -> Self:
        options = [self.options[index] for index in order]
        return replace(self, options=options, right=order.index(self.right))


@dataclass(frozen=True)
class Tolerance:
    """How far from the key an answer may be: by `amount`, or by that share of the key."""

    amount: float
    relative: bool = False

    def around(self, value: float) -> float:
        return self.amount * abs(value) if self.relative else self.amount

    def accepts(self, answer: float, value: float) -> bool:
        return abs(answer - value) <= self.around(value) * _ROUNDING

    def stated(self, t: Locale) -> str:
        if self.relative:
            return t(
                "Your answer may differ from the exact value by up to {share} of it.",
                share=t.percent(self.amount),
            )
        if self.amount:
            return t(
                "Your answer may differ from the exact value by up to {amount}.",
                amount=t.given(self.amount),
            )
        return t("Give the exact value.")


EXACT = Tolerance(0)
HUNDREDTH = Tolerance(0.01)
THOUSANDTH = Tolerance(0.001)
ONE_PERCENT = Tolerance(0.01, relative=True)


@dataclass(frozen=True)
class Mistake:
    """The value that a usual mistake leads to, and what to tell whoever made it."""

    value: float
    feedback: str


@dataclass(frozen=True, kw_only=True)
class Numeric(Variant):
    """An answer is a number as people type it: 0.25, 0,25, 1/4 or 25%."""

    value: float
    tolerance: Tolerance
    mistakes: Sequence[Mistake]

    def key(self, t: Locale) -> str:
        """With digits enough to show where the tolerance ends, however large the value is."""
        if not (reach := self.tolerance.around(self.value)):
            return t.given(self.value)
        return t.number(self.value, t.digits_apart(self.value, self.value + reach * _ROUNDING))

    def mark(self, answer: str, t: Locale) -> Mark:
        number, shown = parse_number(t.unambiguous(answer)), answer.strip()
        if self.tolerance.accepts(number, self.value):
            return Mark(True, shown)
        return Mark(False, shown, self._feedback(number, t))

    def _feedback(self, wrong: float, t: Locale) -> str:
        for mistake in self.mistakes:
            if self.tolerance.accepts(wrong, mistake.value):
                return mistake.feedback
        if wrong and any(wrong == round(self.value, decimals) for decimals in (1, 2, 3)):
            return t("You are close, but you have rounded too much. Give more decimals.")
        return ""

    @property
    def tells_mistakes_apart(self) -> bool:
        """Whether there is room between the answers that the key and each mistake accept."""
        values = [self.value, *(mistake.value for mistake in self.mistakes)]
        reach = self.tolerance.around
        return all(
            abs(one - other) > 1.5 * (reach(one) + reach(other))
            for one, other in combinations(values, 2)
        )
