"""One pass over a file: what it asks, what it shows, and the data once nothing is in doubt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from bayesdash.i18n import Message
from bayesdash.importing.cells import Cells

Data = TypeVar("Data")
Options = Mapping[str, Message | str]  # A str is the reader's own text.
OUT, IN = "out", "in"
LEAVE_OUT: Options = {OUT: Message("Leave out")}
OUT_OR_IN: Options = {**LEAVE_OUT, IN: Message("Keep as data")}


class Row(NamedTuple):
    number: int  # This is what a spreadsheet would show for it.
    cells: Cells


@dataclass(frozen=True)
class Decision:
    """Something that the reader may settle, and must if the file has no `evident` answer."""

    key: str
    label: Message | str
    options: Options
    evident: str | None
    answer: str | None
    rows: Sequence[Row] = ()  # the first of the rows that it is about
    row_count: int = 0


@dataclass
class Reading(Generic[Data]):
    """`parts` has a decision for each column of the `preview`, and `decisions` all the others."""

    answers: Mapping[str, str]
    decisions: list[Decision] = field(default_factory=list)
    parts: list[Decision] = field(default_factory=list)
    preview: Sequence[Row] = ()
    row_count: int = 0
    is_assigned: bool = False  # whether the parts make up a layout
    rivalry: Message | None = None  # which columns compete for a part
    notes: list[Message] = field(default_factory=list)
    problem: Message | None = None
    data: Data | None = None

    def ask(
        self,
        key: str,
        label: Message,
        options: Options,
        evident: str | None,
        rows: Sequence[Row] = (),
        row_count: int = 0,
    ) -> str | None:
        """The reader's answer, or else the evident one, or else None."""
        answer = self.answers[key] if self.answers.get(key) in options else evident
        decision = Decision(key, label, options, evident, answer, rows, row_count or len(rows))
        self.decisions.append(decision)
        return answer

    @property
    def unanswered(self) -> list[Decision]:
        return [decision for decision in self.parts + self.decisions if decision.answer is None]
