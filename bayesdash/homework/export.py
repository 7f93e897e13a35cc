"""From what a lecturer asks for to the files, for the command and for the page alike."""

import secrets
from collections.abc import Callable, Collection
from typing import NamedTuple

from bayesdash.homework import sheet
from bayesdash.homework.banks import Order, draw_banks
from bayesdash.homework.gift import gift
from bayesdash.homework.qti import qti
from bayesdash.homework.texts import rendered
from bayesdash.i18n import N_, InputError, Locale, Message
from bayesdash.i18n.parsing import quoted
from bayesdash.page.practice.catalogue import EXERCISES
from bayesdash.tabkit import LARGEST, SEED, Number
from bayesdash.tabkit.exercises import TOPICS


class Format(NamedTuple):
    title: str
    purpose: str
    suffix: str


FORMATS = {
    "moodle": Format(
        N_("Moodle XML"), N_("For Moodle, with hints, feedback and solutions."), ".xml"
    ),
    "gift": Format(N_("GIFT"), N_("Plain text that Moodle reads too. It has no hints."), ".txt"),
    "qti": Format(
        N_("QTI 2.1"), N_("A package for the course systems that read this standard."), ".zip"
    ),
    "sheet": Format(
        N_("Printable sheets"),
        N_("One version for each variant, with a separate answer key."),
        ".html",
    ),
}
VARIANTS = Number(N_("Variants of each exercise"), 1, 1000, whole=True)
DEFAULT_VARIANTS = 20
KEY_FILE = "-key"


def read_order(
    format: str, topics: Collection[str], exercises: Collection[str], variants: str, seed: str
) -> Order:
    """Without a seed it takes a random one, since a known seed gives anyone the answers."""
    _require_known([format], FORMATS)
    _require_known(topics, TOPICS)
    _require_known(exercises, EXERCISES)
    chosen = [
        each for key, each in EXERCISES.items() if key in exercises or each.topic.key in topics
    ]
    if not chosen:
        raise InputError("Choose at least one exercise.")
    seed = seed.strip() or str(secrets.randbelow(int(LARGEST)))
    return Order(format, chosen, _whole(VARIANTS, variants), _whole(SEED, seed))


def export(order: Order, t: Locale, progress: Callable[[int], None]) -> dict[str, bytes]:
    """The files, each under what its name adds to the main one's: nothing, or KEY_FILE."""
    banks = draw_banks(order, t, progress)
    match order.format:
        case "moodle":
            return {"": rendered("moodle.xml", banks=banks, seed=order.seed, t=t).encode()}
        case "gift":
            return {"": gift(banks, order.seed, t).encode()}
        case "qti":
            return {"": qti(banks, order.seed, t)}
    drawn = list(banks)
    questions, key = sheet.sheet(drawn, order, t), sheet.key(drawn, order, t)
    return {"": questions.encode(), KEY_FILE: key.encode()}


def file_stem(order: Order, t: Locale) -> str:
    return f"bayesdash-{order.format}-{t.code}"


def _require_known(names: Collection[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise InputError(
                "“{text}” is not one of these: {known}.", text=quoted(name), known=", ".join(known)
            )


def _whole(control: Number, text: str) -> int:
    try:
        return int(control.parse(text) or 0)
    except InputError as error:
        raise InputError(
            "{field}: {cause}", field=Message(control.label), cause=error.message
        ) from None
