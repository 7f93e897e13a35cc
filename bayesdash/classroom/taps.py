"""What a phone sends, and whether it can be an answer to its step."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictInt

from bayesdash.classroom.collected import Values
from bayesdash.classroom.limits import MOST_TIMES
from bayesdash.classroom.questions import number_in, question_of
from bayesdash.classroom.steps import BeliefsStep, CollectStep, QuestionStep
from bayesdash.classroom.talk import Talk
from bayesdash.i18n import InputError, Locale
from bayesdash.tabkit.exercises import Numeric

_LARGEST_ANSWER = 1e100

Counter = Annotated[int, Field(ge=0, lt=2**31)]


class Greeting(BaseModel):
    """A phone makes up its own `token`, so a greeting that is sent twice takes one seat."""

    token: Annotated[str, Field(pattern=r"^[\w-]{16,64}$")]
    version: Counter = 0  # of the newest scene that the phone has


class Tap(Greeting):
    """The student's whole sheet for one vote. An empty one takes the answer back."""

    step: Counter
    ballot: Counter
    revision: Counter
    values: tuple[StrictInt | Annotated[str, Field(max_length=40)], ...] = Field(
        max_length=MOST_TIMES
    )

    def check(self, talk: Talk, t: Locale) -> None:
        step = talk.steps[self.step] if self.step < len(talk.steps) else None
        values = self.values
        if isinstance(step, CollectStep):
            fits = len(values) <= step.times and _are_within(values, 0, len(step.options) - 1)
        elif isinstance(step, BeliefsStep):
            fits = not values or (len(values) == 2 and _are_within(values, 1, 99))
            if fits and values and int(values[0]) >= int(values[1]):
                raise InputError("The lower end must be below the upper end.")
        elif isinstance(step, QuestionStep):
            question = question_of(step, t)
            fits = len(values) <= 1
            for text in map(str, values):
                question.mark(text, t)
                if isinstance(question, Numeric) and abs(number_in(text, t)) > _LARGEST_ANSWER:
                    raise InputError("“{text}” is too large.", text=text)
        else:
            fits = False
        if not fits:
            raise InputError("This is not an answer to this step.")


def _are_within(values: Values, lowest: int, highest: int) -> bool:
    return all(isinstance(value, int) and lowest <= value <= highest for value in values)
