"""The opening's HTML. Each address is a whole page, which works without any script."""

from collections.abc import Callable
from functools import lru_cache

from bayesdash.charts import LIKELIHOOD, POSTERIOR, PRIOR
from bayesdash.i18n import LOCALES, Locale, Message
from bayesdash.page.opening import drawing, lesson_map, story
from bayesdash.page.opening.visit import MAP, MOST_COINS, MOST_FLIPS, SCREENS, OpeningParams, Visit
from bayesdash.page.rendering.templating import macro
from bayesdash.tabkit.params import controls_of
from bayesdash.tabs import TABS

# The three colours are those of the dashboard's figures.
_STYLE = (
    f"--prior:{PRIOR.colour};--likelihood:{LIKELIHOOD.colour};--posterior:{POSTERIOR.colour};"
    f"--prior-row:{drawing.PRIOR_ROW}"
)
_LAST_FLIPS_SHOWN = 30


def opening_html(query: str, t: Locale, asset_url: Callable[[str], str]) -> str:
    """`asset_url` gives the address of a file in `assets/`, relative to the page."""
    visit = Visit.at(query)
    if visit.p.screen == MAP:
        title = t("Your map of the lessons")
        parts, own = list(lesson_map.parts(visit, t)), lesson_map.own_flips_link(visit)
        body = macro("opening_map", "lesson_map")(visit, title, parts, own, TABS.values(), t)
    else:
        title, body = t(story.STORY[visit.p.screen].title), _screen(visit.p, t)
    labels = {name: control.label for name, control in controls_of(OpeningParams).items()}
    notices = [
        t(
            "The link's value for “{name}” was left out. {reason}",
            name=Message(labels[str(error.field)]),
            reason=error.message,
        )
        for error in visit.errors
    ]
    document = macro("opening", "document")
    return document(visit, title, body, notices, asset_url, _STYLE, LOCALES.values(), t)


@lru_cache(maxsize=256)
def _screen(p: OpeningParams, t: Locale) -> str:
    """A hall of students starts with the same coin, and so asks for the same few screens."""
    visit = Visit(p)
    screen, found = story.STORY[visit.p.screen], drawing.candidates_of(visit)
    words = macro("opening", "words")(visit, screen, screen.finding(visit, found, t), t)
    figure = macro("opening_stage", "figure")(
        visit, drawing.rows(visit, found, t), drawing.THREE, story.favours_heads(visit, t), t
    )
    recent = list(enumerate(visit.outcomes, 1))[-_LAST_FLIPS_SHOWN:]
    table = macro("opening_stage", "table")(
        visit, recent, story.tally(visit, t), MOST_FLIPS, visit.p.coin % MOST_COINS + 1, t
    )
    titles = {key: t(story.STORY[key].title) for key in SCREENS}
    steps = macro("opening", "steps")(visit, titles, [*SCREENS, MAP], t(screen.onward), t)
    return f'{words}<div id="stage">{figure}{table}</div>{steps}'
