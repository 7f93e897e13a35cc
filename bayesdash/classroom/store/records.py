"""What goes into the store, and what comes out of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bayesdash.classroom.collected import Answer, Values
from bayesdash.classroom.progress import Progress
from bayesdash.classroom.steps import Step
from bayesdash.classroom.talk import Talk
from bayesdash.i18n import Locale, locale_for


class Sheet(NamedTuple):
    """All that a student has said in one vote.

    A phone always sends its whole sheet, with a `revision` that rises at every tap, and the store
    keeps the highest. So a tap counts once, however often and in whatever order it arrives.
    """

    revision: int = 0
    values: Values = ()


class Sent(NamedTuple):
    """A sheet as it came from a phone, with the vote that it is meant for."""

    student: str
    step: int
    ballot: int
    sheet: Sheet


class Seat(NamedTuple):
    """A student's place in the order of joining, from 1, and their sheets by ballot."""

    number: int
    sheets: dict[int, Sheet]

    def sheet_of(self, ballot: int) -> Sheet:
        return self.sheets.get(ballot, Sheet())


class Listed(NamedTuple):
    """A line in the lecturer's list of classes."""

    code: str
    title: str
    students: int
    expires: int


@dataclass(frozen=True)
class Snapshot:
    """A class at one moment. `answers` are by ballot, in their order of arrival."""

    code: str
    language: str
    seed: str
    expires: int
    students: int
    version: int
    talk: Talk
    progress: Progress
    devices: frozenset[str]
    answers: Mapping[int, Sequence[Answer]]

    @property
    def t(self) -> Locale:
        return locale_for(self.language)

    @property
    def step(self) -> Step:
        return self.talk.steps[self.progress.current]

    def answers_to(self, step: int | None) -> Sequence[Answer]:
        """Those of the step's latest vote."""
        ballots = self.progress.ballots_of(step)
        return self.answers[ballots[-1]] if ballots else ()
