"""Texts, numbers and formulas as course systems read them, and the templates that hold them."""

import re
import unicodedata
from html import escape

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bayesdash.i18n import Locale
from bayesdash.page.practice.solutions import solution_html
from bayesdash.page.rendering.mathml import FIELD, formula_html
from bayesdash.tabkit import Formula
from bayesdash.tabkit.exercises import Calculation, Exercise, Numeric, Variant

_MATH = Markup(
    '<math xmlns="http://www.w3.org/1998/Math/MathML">'
    '<mstyle displaystyle="true">{}</mstyle></math>'
)
_NUMERAL_IN_LATEX = str.maketrans({",": "{,}", "−": "-", "\u202f": r"\,"})


def machine_number(value: float) -> str:
    """In every language a key has a decimal point, and no exponent, which some readers refuse."""
    return np.format_float_positional(value, precision=7, fractional=False, trim="-")


def category(exercise: Exercise, t: Locale) -> str:
    return "/".join(["bayesdash", t(exercise.topic.title), t(exercise.title)])


def variant_name(exercise: Exercise, number: int, t: Locale) -> str:
    return t("{title}, variant {number}", title=t(exercise.title), number=f"{number:03}")


def instructions(variant: Numeric, t: Locale) -> str:
    """Course systems take no fractions, and only a point is a decimal mark in all of them."""
    stated = variant.tolerance.stated(t)
    if not variant.tolerance.amount:
        return stated
    # An example with fewer decimals would invite an answer that misses the tolerance.
    how = t("Write a decimal number with a point, such as {example}.", example="0.1234")
    return f"{stated} {how}"


def question_html(variant: Variant, t: Locale) -> str:
    paragraphs = [variant.question]
    if isinstance(variant, Numeric):
        paragraphs.append(instructions(variant, t))
    return "".join(map(paragraph, paragraphs))


def latex_solution_html(variant: Variant) -> str:
    """The formulas are left to Moodle's MathJax filter, which is on by default."""
    return "".join(
        paragraph(step)
        if isinstance(step, str)
        else paragraph(step.label) + paragraph(_latex(step))
        for step in variant.solution
    )


def paragraph(text: str) -> str:
    """This is a plain string, so a template escapes the HTML once more, as XML requires."""
    return f"<p>{escape(text, quote=False)}</p>"


def _latex(formula: Formula) -> str:
    filled = FIELD.sub(lambda field: _numeral(formula.values[field[1]]), formula.latex)
    return r"\(\displaystyle " + filled.replace(r"\allowbreak", r"\) \(\displaystyle") + r"\)"


def _numeral(text: str) -> str:
    mantissa, _, raised = text.partition("×10")
    power = rf" \times 10^{{{unicodedata.normalize('NFKC', raised)}}}" if raised else ""
    return (mantissa + power).translate(_NUMERAL_IN_LATEX)


def _mathml(formula: Formula) -> Markup:
    """QTI takes MathML 2, in which only mstyle can ask for the display style."""
    pieces = re.findall(r"<math[^>]*>(.*?)</math>", formula_html(formula))
    return Markup(" ").join(_MATH.format(Markup(piece)) for piece in pieces)


_ENVIRONMENT = Environment(
    loader=PackageLoader("bayesdash.homework"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
_ENVIRONMENT.tests["numeric"] = lambda variant: isinstance(variant, Numeric)
_ENVIRONMENT.tests["calculation"] = lambda exercise: isinstance(exercise, Calculation)
_ENVIRONMENT.filters |= {
    "category": category,
    "instructions": instructions,
    "latex_solution": latex_solution_html,
    "machine": machine_number,
    "mathml": _mathml,
    "paragraph": paragraph,
    "question": question_html,
    "solution": solution_html,
    "variant_name": variant_name,
}


def rendered(template: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render(values)
