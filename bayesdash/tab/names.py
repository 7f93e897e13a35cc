"""Names that the reader gives to rows: they may be empty, repeated or very long."""

from collections import Counter
from collections.abc import Callable, Sequence

from bayesdash.i18n import N_
from bayesdash.tab.controls import Text

NAME = Text(N_("Name"), 500)
_IN_A_SENTENCE = 40


class Names:
    """A different name for every row. `unnamed` makes one from the row's number."""

    def __init__(self, given: Sequence[str], unnamed: Callable[[int], str]) -> None:
        self._names = [name or unnamed(number) for number, name in enumerate(given, 1)]
        self._repeats = Counter(_shortened(name, _IN_A_SENTENCE) for name in self._names)

    def __getitem__(self, index: int) -> str:
        """For a sentence."""
        return self.short(index, _IN_A_SENTENCE)

    def full(self, index: int) -> str:
        """For a table, which may be exported."""
        return self._names[index] + self._suffix(index)

    def short(self, index: int, longest: int) -> str:
        suffix = self._suffix(index)
        return _shortened(self._names[index], longest - len(suffix)) + suffix

    def _suffix(self, index: int) -> str:
        repeated = self._repeats[_shortened(self._names[index], _IN_A_SENTENCE)] > 1
        return f" (#{index + 1})" if repeated else ""


def _shortened(name: str, longest: int) -> str:
    """Cut in the middle, since names that begin alike often end differently."""
    if len(name) <= longest:
        return name
    end = longest // 3
    return f"{name[: longest - end - 1]}…{name[-end:]}"
