"""The page's HTML. Jinja escapes every value, so the reader's text stays text."""

from collections.abc import Callable
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bayesdash.web.glossary import with_terms
from bayesdash.web.mathml import formula_html

_ENVIRONMENT = Environment(
    loader=PackageLoader("bayesdash.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.filters |= {
    "terms": lambda text, t: Markup(with_terms(text, t)),
    "mathml": formula_html,
}


@cache
def macro(template: str, name: str) -> Callable[..., str]:
    found = getattr(_ENVIRONMENT.get_template(f"{template}.html").module, name)
    return lambda *arguments, **named: str.__str__(found(*arguments, **named))
