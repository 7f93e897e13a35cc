"""The programs under “Show the code” run, and print the page's numbers."""

import re
import subprocess

import numpy as np
import pytest

from tests.asking import each_view, state_at
from tests.examples import examples, flattened, is_rounded, recorded, views_with
from tests.runs import IS_FULL

pytestmark = pytest.mark.slow
NUMBER = re.compile(r"(?<!\S)-?\d+(?:\.\d+)?(?:e[+-]\d+)?(?!\S)")


def printed_by_python(code):
    printed = []
    exec(code, {"print": lambda *parts: printed.extend(flattened(parts))})
    return printed


def printed_by_r(code):
    run = "options(digits = 15, warn = 2); source(file('stdin'), print.eval = TRUE)"
    command = ["Rscript", "--vanilla", "-e", run]
    done = subprocess.run(command, input=code, text=True, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
    return [float(text) for text in NUMBER.findall(done.stdout)]


def programs(tab, view, member):
    found = [(address, state_at(address).params) for address in examples(tab, view)]
    written = [(address, params, getattr(view, member)(params)) for address, params in found]
    assert any(code for *_, code in written)
    return [program for program in written if program[-1]]


def assert_on_the_page(printed, view, params, address, tolerance):
    result, t = recorded(view, params)
    shown = t.shown + t.aloud.shown
    assert printed, address
    for value in printed:
        assert np.isclose(shown, value, rtol=tolerance, atol=1e-12).any(), (address, value)
    # What a headline rounds is its answer. Exact numbers, such as a level, may be mere inputs.
    answers = [n.value for n in t.aloud.texts if n in result.headline and is_rounded(n.value)]
    is_printed = [np.isclose(printed, value, rtol=tolerance).any() for value in answers]
    assert any(is_printed) or not answers, f"{address} omits the number of: {result.headline}"


@each_view
def test_the_librarys_snippet_prints_the_numbers_on_the_page(tab, view):
    for address, params, code in programs(tab, view, "snippet"):
        assert "bayesdash.core" in code
        assert_on_the_page(printed_by_python(code), view, params, address, 1e-7)


@views_with("scipy")
def test_the_scipy_snippet_prints_the_numbers_on_the_page(tab, view):
    for address, params, code in programs(tab, view, "scipy"):
        assert "bayesdash" not in code
        assert_on_the_page(printed_by_python(code), view, params, address, 1e-5)


@pytest.mark.skipif(not IS_FULL, reason="R is needed only in the full run")
@views_with("r")
@pytest.mark.slow
def test_the_r_snippet_prints_the_numbers_on_the_page(tab, view):
    for address, params, code in programs(tab, view, "r"):
        assert "library(" not in code
        assert_on_the_page(printed_by_r(code), view, params, address, 1e-5)
