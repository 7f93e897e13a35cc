"""The `bayesdash homework` command."""

import argparse
import sys
import time
from collections.abc import Callable
from pathlib import Path

from bayesdash.homework.export import (
    DEFAULT_VARIANTS,
    FORMATS,
    KEY_FILE,
    export,
    file_stem,
    read_order,
)
from bayesdash.i18n import LOCALES, InputError, Locale, locale_for
from bayesdash.page.practice.catalogue import BY_TOPIC
from bayesdash.tabkit.exercises import TOPICS, Calculation

_SECONDS_BETWEEN_REPORTS = 2.0


def main(arguments: list[str]) -> None:
    parser = _parser()
    given = parser.parse_args(arguments)
    t: Locale = given.lang
    if given.list:
        print(_catalogue(t))
        return
    topics = given.topics or ([] if given.exercises else list(TOPICS))
    try:
        order = read_order(given.format, topics, given.exercises, given.variants, given.seed)
    except InputError as error:
        parser.error(LOCALES["en"].say(error.message))
    out: Path = given.out or Path(file_stem(order, t) + FORMATS[order.format].suffix)
    if out.is_dir() or not out.parent.is_dir():
        parser.error(f"--out must name a file in a folder that exists, not {out}")
    for path in (out, _beside(out, KEY_FILE)):
        if not given.out and path.exists():
            parser.error(f"{path} exists. To replace it, add --out {out}")
    for addition, content in export(order, t, _reporter(order.questions)).items():
        path = _beside(out, addition)
        try:
            path.write_bytes(content)
        except OSError as error:
            sys.exit(f"bayesdash: cannot write {path}: {error.strerror}")
        print(f"Wrote {path}")
    size = f"Exercises: {len(order.exercises)}. Variants of each: {order.variants}."
    print(f"{size} Seed: {order.seed}.")


def _beside(out: Path, addition: str) -> Path:
    return out.with_stem(out.stem + addition)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bayesdash homework",
        description="Export random variants of the exercises, with their worked solutions.",
    )
    add = parser.add_argument
    add("--format", choices=FORMATS, default="moodle", help="moodle by default")
    add(
        "--variants",
        metavar="N",
        default=str(DEFAULT_VARIANTS),
        help=f"of each exercise; {DEFAULT_VARIANTS} by default",
    )
    add("--lang", type=_locale, default="en", help="en, es, or with a region, such as es-MX")
    add(
        "--seed",
        metavar="S",
        default="",
        help="the same seed gives the same file; random by default",
    )
    add(
        "--topics",
        metavar="KEYS",
        type=_keys,
        default=[],
        help="separated by commas; all by default",
    )
    add("--exercises", metavar="KEYS", type=_keys, default=[], help="single exercises, likewise")
    add(
        "--out",
        metavar="FILE",
        type=Path,
        help="a sheet's key goes beside it, with -key in its name",
    )
    add("--list", action="store_true", help="show the keys of the topics and exercises")
    return parser


def _locale(tag: str) -> Locale:
    """The region decides the decimal mark."""
    if tag.partition("-")[0] not in LOCALES:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(LOCALES)}")
    return locale_for(tag)


def _keys(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _catalogue(t: Locale) -> str:
    lines = []
    for topic, exercises in BY_TOPIC.items():
        lines.append(f"{topic.key}: {t(topic.title)}")
        for exercise in exercises:
            kind = "number" if isinstance(exercise, Calculation) else "choice"
            lines.append(f"  {exercise.key:<20} {kind}  {t(exercise.title)}")
    return "\n".join(lines)


def _reporter(total: int) -> Callable[[int], None]:
    """A quick export reports nothing."""
    last = time.monotonic()

    def report(done: int) -> None:
        nonlocal last
        if time.monotonic() - last >= _SECONDS_BETWEEN_REPORTS:
            last = time.monotonic()
            print(f"{done} of {total} questions", file=sys.stderr)

    return report
