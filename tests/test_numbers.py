"""Numbers as they are typed, and as they are shown."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayesdash.i18n import LOCALES, InputError, parse_number

EN, ES = LOCALES["en"], LOCALES["es"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2,5", 2.5),
        (" 2.5 ", 2.5),
        (",5", 0.5),
        ("0,125", 0.125),
        ("1.125", 1.125),
        ("1,234.5", 1234.5),
        ("1.234,5", 1234.5),
        ("1.000.000", 1e6),
        ("12\u202f345", 12345),
        ("1E-3", 0.001),
        ("−3,5", -3.5),
        ("95 %", 0.95),
        ("99.99%", 0.9999),
        ("1/4", 0.25),
    ],
)
def test_a_number_reads_as_meant(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize("text", ["1,000", "1.000", "1 000", "1e3", "1000.0"])
def test_a_thousand_typed_as_a_count_is_a_thousand(text):
    assert parse_number(text, whole=True) == 1000


@pytest.mark.parametrize("text", ["1,000", "1.000", "2,125"])
def test_a_shape_that_reads_two_ways_is_refused(text):
    with pytest.raises(InputError, match="two ways"):
        parse_number(text)


@pytest.mark.parametrize("text", ["", "x", "nan", "inf", "1e999", "1/0", "1_0", "1,2,3", "1 2"])
def test_other_text_is_refused(text):
    with pytest.raises(InputError):
        parse_number(text)


@settings(derandomize=True)
@given(
    st.floats(allow_nan=False, allow_infinity=False) | st.decimals(0, 999, places=3).map(float),
    st.sampled_from([EN, ES]),
)
def test_what_a_box_shows_reads_back_the_same(value, t):
    assert parse_number(t.typed(value)) == value


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        (EN.number(3 / 13), "0.2308"),
        (EN.number(0.25), "0.25"),
        (EN.number(0.713001), "0.7130"),
        (EN.number(-0.0), "0"),
        (EN.number(0.999996), "0.999996"),
        (EN.number(12345.678), "12\u202f346"),
        (ES.number(-1.23456e-7), "−1,235×10⁻⁷"),
        (EN.fixed(-3465.7359), "−3465.736"),
        (EN.given(1e9 + 0.001), "1\u202f000\u202f000\u202f000.001"),
        (EN.probability(1.0), "> 0.999999999"),
        (EN.probability(1.0, 1.5e-30), "1 − 1.5×10⁻³⁰"),
        (EN.probability(0.0), "< 10⁻³⁰⁰"),
        (EN.probability(1e-13, floor=1e-9), "< 10⁻⁹"),
        (EN.probability(0.0, exact=True), "0"),
        (EN.percent(0.7125928), "71.26%"),
        (EN.percent(0.99996), "99.996%"),
        (EN.percent(1.0), "> 99.9999%"),
        (ES.percent(0.5), "50\u202f%"),
        (EN.exp(1500.5 * math.log(10)), "3.162×10¹⁵⁰⁰"),
        (EN.logit(1000 * math.log(0.025)), "8.710×10⁻¹⁶⁰³"),
        (EN.logit(-1000 * math.log(0.025)), "1 − 8.710×10⁻¹⁶⁰³"),
        (EN.interval(0.76920787, 0.76925367), "(0.769208, 0.769254)"),
        (EN.logit_interval(-math.inf, 0), "(0, 0.5)"),
        (ES.call("Beta", 0.5, 2), "Beta(0,5; 2)"),
    ],
)
def test_a_number_is_shown_truthfully(shown, expected):
    assert shown == expected
