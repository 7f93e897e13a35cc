"""Texts that are written before the reader's language is known."""

from typing import Self


def N_(text: str) -> str:
    """Mark a text for the catalogue without translating it."""
    return text


class Message:
    """A text and its values. Numbers and nested messages among them are localised with it."""

    def __init__(self, text: str, /, **values: object) -> None:
        self.text = text
        self.values = values


class InputError(ValueError):
    """What the reader gave us cannot be used; the message says why."""

    def __init__(self, text: str, /, **values: object) -> None:
        super().__init__(text.format(**values))
        self.message = Message(text, **values)
        self.field: str | None = None
        self.row: int | None = None

    def at(self, field: str | None, row: int | None = None) -> Self:
        """Name the parameter (and its row, from 0) whose control shows the message."""
        self.field, self.row = field, row
        return self
