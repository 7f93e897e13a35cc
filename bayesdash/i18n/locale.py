"""One language: its gettext catalogues and its number formats."""

from numbers import Integral, Real
from pathlib import Path

import babel
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol

from bayesdash.i18n.formats import NumberFormats
from bayesdash.i18n.messages import Message

PACKAGE = Path(__file__).parent.parent
SOURCE_LANGUAGE = "en"


class Locale(NumberFormats):
    def __init__(self, code: str) -> None:
        super().__init__(get_decimal_symbol(code))
        self.code = code
        self.name = str(babel.Locale(code).display_name).capitalize()
        self._translations = _read_catalogues(code)

    def __call__(self, text: str, /, **values: object) -> str:
        """Translate a text and fill its {fields}. Bare numbers among the values are formatted."""
        translated = self._translations.get(text, text)
        if not values:
            return translated
        for name, value in values.items():
            if not isinstance(value, str):
                values[name] = self.say(value)
        return translated.format_map(values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """The singular or the plural text; both may use {n}."""
        return self(one if n == 1 else many, n=n, **values)

    def say(self, value: object) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, Message):
            return self(value.text, **value.values)
        if isinstance(value, (int, Integral)):
            return self.count(int(value))
        if isinstance(value, Real):
            return self.number(float(value))
        raise TypeError(f"cannot show {value!r}")


def unbroken(text: str) -> str:
    """Spanish sets % apart from its number, and no line may break there."""
    return text.replace(" %", "\u202f%")


def _read_catalogues(code: str) -> dict[str, str]:
    translations: dict[str, str] = {}
    for path in sorted(PACKAGE.rglob(f"{code}.po")):
        with path.open("rb") as file:
            for entry in read_po(file):
                if isinstance(entry.id, str):
                    pairs = [(entry.id, str(entry.string))]
                else:
                    pairs = list(zip(entry.id, entry.string or (), strict=False))
                translations.update(pair for pair in pairs if all(pair))
    return {text: unbroken(translated) for text, translated in translations.items()}


LOCALES = {code: Locale(code) for code in (SOURCE_LANGUAGE, "es")}
