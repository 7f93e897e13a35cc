"""A class's answers as CSV, with one row for each tap."""

from collections.abc import Iterator

from bayesdash.classroom.collected import Values
from bayesdash.classroom.questions import is_poll, number_in, question_of
from bayesdash.classroom.scenes import name_of
from bayesdash.classroom.steps import CollectStep, GroupsStep, QuestionStep, Step
from bayesdash.classroom.store import Snapshot
from bayesdash.i18n import Locale
from bayesdash.importing import write_csv
from bayesdash.tabkit import Cell
from bayesdash.tabkit.exercises import Numeric


def results_csv(snapshot: Snapshot) -> bytes:
    t = snapshot.t
    header = [t("Step"), t("Question"), t("Vote"), t("Student"), t("Group"), t("Answer")]
    return write_csv([*header, t("Is right"), t("Lower end"), t("Upper end")], _rows(snapshot), t)


def _rows(snapshot: Snapshot) -> Iterator[list[Cell]]:
    t = snapshot.t
    for index, step in enumerate(snapshot.talk.steps):
        asked = (
            question_of(step, t).question if isinstance(step, QuestionStep) else name_of(step, t)
        )
        for vote, ballot in enumerate(snapshot.progress.ballots_of(index), 1):
            for seat, group, values in snapshot.answers[ballot]:
                name = step.groups[group] if isinstance(step, GroupsStep) else None
                for cells in _cells(step, values, t):
                    yield [index + 1, asked, vote, seat, name, *cells]


def _cells(step: Step, values: Values, t: Locale) -> list[list[Cell]]:
    if isinstance(step, CollectStep):
        return [[step.options[int(value)], None, None, None] for value in values]
    if not isinstance(step, QuestionStep):
        return [[None, None, *(int(percent) / 100 for percent in values)]]
    question, text = question_of(step, t), str(values[0])
    mark = question.mark(text, t)
    answer = number_in(text, t) if isinstance(question, Numeric) else mark.answer
    return [[answer, None if is_poll(question) else int(mark.right), None, None]]
