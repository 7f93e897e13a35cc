"""Model selection: evidence, Occam's razor, BIC and polynomial regression."""

from pathlib import Path

from bayesdash.i18n import N_
from bayesdash.tab import Tab
from bayesdash.tabs.models import compare
from bayesdash.tabs.models.params import ModelParams

TAB = Tab(
    "models",
    N_("Model selection"),
    params=ModelParams,
    views=[compare.VIEW],
    exercises=[],
    folder=Path(__file__).parent,
)
