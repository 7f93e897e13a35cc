"""One language: its gettext catalogues and its number formats."""

import re
from functools import cache, lru_cache
from numbers import Integral, Real
from pathlib import Path

import babel
from babel import localedata
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol

from bayesdash.i18n.formats import NumberFormats
from bayesdash.i18n.messages import Message

PACKAGE = Path(__file__).parent.parent
SOURCE_LANGUAGE = "en"

_ACCEPTED_LANGUAGE = re.compile(
    r"(?P<code>[a-z]{2})(?:-(?P<region>[a-z]{2}|\d{3}))?(?:; ?q=(?P<weight>[01](?:\.\d{0,3})?))?"
)
_LONGEST_HEADER = 200
# One comma between digits is a decimal mark. More of them make a list, such as "1,0,1".
_DECIMAL_COMMA = re.compile(r"(?<![\d,])(\d{1,20})(?:,|\{,\})(?=\d{1,20}(?!,?\d))")
# With decimal points, the semicolons between numbers in brackets become commas: Beta(0.5, 2).
_SEMICOLON = re.compile(r"(?<=\d);(?= ?[−\d])")
_ARGUMENTS = re.compile(r"[(\[][^()\[\]]{1,80}[)\]]")


class Locale(NumberFormats):
    """A language, with the decimal mark of the reader's region.

    `t.aloud` is the same locale for headlines: it rounds to two or three digits.
    """

    def __init__(self, code: str, decimal_mark: str, *, is_aloud: bool = False) -> None:
        percent_sign = "%" if code == SOURCE_LANGUAGE else "\u202f%"
        super().__init__(decimal_mark, percent_sign, is_aloud)
        self.code = code
        self.name = str(babel.Locale(code).display_name).capitalize()
        self._needs_decimal_points = decimal_mark != get_decimal_symbol(code)
        self._translations = {
            text: self.typeset(translated) for text, translated in _read_catalogues(code).items()
        }
        self.aloud: Locale = self if is_aloud else Locale(code, decimal_mark, is_aloud=True)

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

    def typeset(self, text: str) -> str:
        """Prose or LaTeX in this language, with the numbers in it as this region writes them.

        Spanish sets % apart from its number, and no line may break there.
        """
        if self._needs_decimal_points:
            text = _DECIMAL_COMMA.sub(r"\1.", text)
            text = _ARGUMENTS.sub(lambda found: _SEMICOLON.sub(",", found[0]), text)
        return text.replace(" %", "\u202f%")


def locale_for(accepted: str, language: str = "") -> Locale:
    """The locale for an Accept-Language header, in the `language` that the reader chose, if any."""
    return _negotiated(accepted[:_LONGEST_HEADER].lower(), language if language in LOCALES else "")


@lru_cache(maxsize=256)
def _negotiated(accepted: str, language: str) -> Locale:
    ranked = _by_preference(accepted)
    known = (code for code, _ in ranked if code in LOCALES)
    language = language or next(known, SOURCE_LANGUAGE)
    region = next((region for code, region in ranked if code == language and region), "")
    tag = f"{language}_{region.upper()}"
    if localedata.exists(tag) and get_decimal_symbol(tag) == ".":
        return _locale(language, ".")
    return LOCALES[language]


def _by_preference(accepted: str) -> list[tuple[str, str]]:
    """The header's languages, each with its region or "". A weight of 0 refuses a language."""

    def weight(entry: re.Match[str]) -> float:
        return float(entry["weight"] or 1)

    entries = filter(None, (_ACCEPTED_LANGUAGE.fullmatch(p.strip()) for p in accepted.split(",")))
    ranked = sorted(filter(weight, entries), key=weight, reverse=True)
    return [(entry["code"], entry["region"] or "") for entry in ranked]


@cache
def _locale(code: str, decimal_mark: str) -> Locale:
    return Locale(code, decimal_mark)


@cache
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
    return translations


LOCALES = {code: _locale(code, get_decimal_symbol(code)) for code in (SOURCE_LANGUAGE, "es")}
