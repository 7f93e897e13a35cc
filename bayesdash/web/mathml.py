"""Formulas as MathML, made on the server: a few hundred bytes each, against MathJax's 700 kB."""

import re
from functools import lru_cache
from html import escape

from latex2mathml.converter import convert
from markupsafe import Markup

from bayesdash.tab import Formula

_FIELD = re.compile(r"@([A-Za-z_][A-Za-z0-9_]*)")
_CONVERTED_FIELD = re.compile(r"<mtext>@(\d+)</mtext>")
_NAMESPACE = ' xmlns="http://www.w3.org/1998/Math/MathML" display="inline"'


def inline_math(latex: str) -> str:
    markup = str(convert(latex)).replace(_NAMESPACE, "")
    # The converter makes a letter of \sim, which leaves no space around it.
    return markup.replace("<mi>&#x0007E;</mi>", "<mo>∼</mo>")


def display_math(latex: str) -> str:
    """Browsers do not break a formula, so each piece that may start a line stands alone."""
    pieces = (inline_math(piece) for piece in latex.split(r"\allowbreak") if piece.strip())
    return " ".join(pieces).replace("<math>", '<math displaystyle="true">')


def formula_html(formula: Formula) -> Markup:
    template, names = _template(formula.latex)
    return Markup(template.format(*(escape(formula.values[name], False) for name in names)))


@lru_cache(maxsize=1024)
def _template(latex: str) -> tuple[str, list[str]]:
    """Conversion takes a millisecond, so it is done once, with holes for the numbers."""
    names = list(dict.fromkeys(_FIELD.findall(latex)))
    marked = _FIELD.sub(lambda field: rf"{{\text{{@{names.index(field[1])}}}}}", latex)
    literal = display_math(marked).replace("{", "{{").replace("}", "}}")
    return _CONVERTED_FIELD.sub(r"<mn>{\1}</mn>", literal), names
