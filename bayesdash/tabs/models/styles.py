"""How each model is drawn."""

from dataclasses import replace

from bayesdash.charts import Style, series


def model_style(index: int) -> Style:
    """The series without its first colour, which is the posterior's; the first model is solid."""
    return replace(series(index + 1), dash=series(index).dash)
