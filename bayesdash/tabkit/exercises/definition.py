"""An exercise: a named source of variants, which practice, classes and exports all draw from."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from zlib import crc32

from numpy.random import Generator, default_rng

from bayesdash.i18n import Locale
from bayesdash.tabkit.exercises.variants import MultipleChoice, Numeric, Variant

_MOST_DRAWS = 1000


@dataclass(frozen=True)
class Topic:
    key: str
    title: str


@dataclass(frozen=True)
class Exercise(ABC):
    """Links, talks and browsers store the `key`, so it never changes.

    The titles of exercises and topics are marked with N_, and never give an answer away.
    """

    key: str
    topic: Topic
    title: str

    def draw(self, seed: int, t: Locale) -> Variant:
        """A seed gives the same numbers, and the same order of options, in every language."""
        return self._fair_variant(default_rng([seed, crc32(self.key.encode())]), t)

    @abstractmethod
    def _fair_variant(self, rng: Generator, t: Locale) -> Variant: ...


@dataclass(frozen=True)
class Calculation(Exercise):
    """Numbers for which a usual mistake would pass for the answer are drawn again."""

    make: Callable[[Generator, Locale], Numeric]

    def _fair_variant(self, rng: Generator, t: Locale) -> Numeric:
        for _ in range(_MOST_DRAWS):
            if (variant := self.make(rng, t)).tells_mistakes_apart:
                return variant
        raise RuntimeError(f"{self.key} cannot tell its mistakes from its answer")


@dataclass(frozen=True)
class Prediction(Exercise):
    """A choice that cannot be gamed, because each of its options is right equally often.

    One option is picked at random, numbers are drawn until it is clearly the right one, and the
    options are shuffled.

    `make(rng, t, classic)` must be able to make each of its options right. With `classic` it
    gives the textbook's surprising case, which a tab's quiz shows as it is.
    """

    make: Callable[[Generator, Locale, bool], MultipleChoice]

    def _fair_variant(self, rng: Generator, t: Locale) -> MultipleChoice:
        lot = rng.random()
        for _ in range(_MOST_DRAWS):
            variant = self.make(rng, t, False)
            size = len(variant.options)
            if variant.right == int(lot * size) and not variant.close_call:
                return variant.reordered(rng.permutation(size).tolist())
        raise RuntimeError(f"{self.key} has an option that is never right")
