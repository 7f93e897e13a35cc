"""Bring catalogues up to date: python -m bayesdash.i18n.extract [FOLDER ...]

A folder's `es.po` holds the texts of the Python files and templates in it and below it.
"""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from bayesdash.i18n.locale import LOCALES, PACKAGE, SOURCE_LANGUAGE

FOLDERS = (
    *(PACKAGE / name for name in ("i18n", "tab", "charts", "tables", "web")),
    *sorted(path.parent for path in PACKAGE.glob("tabs/*/__init__.py")),
)
LANGUAGES = tuple(code for code in LOCALES if code != SOURCE_LANGUAGE)
_METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
_KEYWORDS = {"t": None, "N_": None, "Message": None, "InputError": None, "plural": (1, 2)}


def stored_catalogue(folder: Path, code: str) -> Catalog:
    path = folder / f"{code}.po"
    if not path.exists():
        return Catalog()
    with path.open("rb") as file:
        return read_po(file, locale=code)


def current_catalogue(folder: Path, code: str) -> Catalog:
    """The folder's texts as they are now, with the translations that any folder has for them."""
    known = {
        entry.id: entry.string
        for other in (*FOLDERS, folder)
        for entry in stored_catalogue(other, code)
        if any(entry.string or ())
    }
    catalogue = Catalog()  # two plural forms; Babel wants a third for millions in Spanish
    for _file, _line, text, *_ in extract_from_dir(folder, _METHODS, keywords=_KEYWORDS):
        catalogue.add(text, known.get(text, "" if isinstance(text, str) else ("", "")))
    return catalogue


def main(folders: list[str]) -> None:
    for folder in [Path(name).resolve() for name in folders] or FOLDERS:
        for code in LANGUAGES:
            catalogue = current_catalogue(folder, code)
            if not len(catalogue):
                continue
            for entry in catalogue:
                entry.flags.clear()
            with (folder / f"{code}.po").open("wb") as file:
                file.write(_header(code))
                write_po(file, catalogue, width=100, no_location=True, omit_header=True)
            missing = sum(not any(entry.string or ()) for entry in catalogue if entry.id)
            print(f"{folder.name}/{code}.po: {missing} of {len(catalogue)} texts to translate")


def _header(code: str) -> bytes:
    return (
        '# Model-written translation.\nmsgid ""\nmsgstr ""\n'
        f'"Language: {code}\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n'
        '"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
    ).encode()


if __name__ == "__main__":
    main(sys.argv[1:])
