"""The tabs, in the chapter's order."""

from importlib import import_module
from typing import Any

from bayesdash.tab import Tab

_KEYS = ("beta", "updating", "dirichlet", "sellers", "models")


def _load() -> dict[str, Tab[Any]]:
    tabs = {}
    for key in _KEYS:
        try:
            tabs[key] = import_module(f"{__name__}.{key}").TAB
        except Exception as error:
            print(f"tab {key} not loaded: {error!r}")
    return tabs


TABS = _load()
