"""Integrals of log-concave functions of z = logit θ that have no closed form.

Such a function has one peak and falls ever faster away from it. So its heights at a few cuts say
where it lives, and panels are split there until Gauss–Legendre quadrature is exact on each.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bayesdash.core._numerics import panels
from bayesdash.core._numerics.checks import Floats
from bayesdash.core._numerics.logs import log_sum

LogFunction = Callable[[Floats], Floats]

# What lies this far below the peak, in the log, holds less than 1e-21 of the integral.
DEPTH = 50.0
# The log may vary this much over a panel at the peak. Deeper panels matter less, and may vary more.
_MOST_VARIATION = 8.0
_SPLIT = np.arange(1, 8) / 8
_MOST_ROUNDS = 40
_LOG_RULE = np.column_stack([panels.EXACT.nodes, np.log(panels.EXACT.weights)]).tolist()


def refined(log_functions: LogFunction, cuts: Floats) -> tuple[Floats, Floats]:
    """Finer cuts that serve several functions at once, and their logs there, a row for each."""
    for _ in range(_MOST_ROUNDS):
        logs = np.atleast_2d(log_functions(np.append(cuts, (cuts[:-1] + cuts[1:]) / 2)))
        logs = logs - logs.max(axis=1, keepdims=True)
        at_cuts, middle = logs[:, : len(cuts)], logs[:, len(cuts) :]
        left, right = at_cuts[:, :-1], at_cuts[:, 1:]
        depth = -np.maximum(np.maximum(left, right), middle)
        variation = np.abs(middle - left) + np.abs(right - middle)
        rough = ((depth < DEPTH) & (variation > _MOST_VARIATION + depth / 2)).any(axis=0)
        live = np.flatnonzero((depth < DEPTH).any(axis=0))
        kept = slice(live[0], live[-1] + 2)
        added = cuts[:-1, None][rough] + np.diff(cuts)[:, None][rough] * _SPLIT
        finer = np.union1d(cuts[kept], added)
        if len(finer) == len(cuts[kept]):
            return finer, at_cuts[:, kept]
        cuts = finer
    raise ArithmeticError("the integrand is not log-concave")


def log_terms(log_function: LogFunction, cuts: Floats) -> tuple[Floats, Floats]:
    """The nodes between cuts, and the log of each one's share of the integral, a row per panel."""
    z, widths = panels.nodes(cuts)
    return z, log_function(z) + np.log(widths) + np.log(panels.EXACT.weights)


def log_piece(log_function: Callable[[float], float], left: float, right: float) -> float:
    """The log integral over part of one panel. For so few nodes, floats are faster than arrays."""
    width = right - left
    if not width:
        return -math.inf
    terms = [log_function(left + width * node) + log_weight for node, log_weight in _LOG_RULE]
    return log_sum(terms) + math.log(width)


def log_total(terms: Floats) -> Floats:
    """log Σ exp(term) along the last axis."""
    top = terms.max(axis=-1)
    result: Floats = top + np.log(np.exp(terms - top[..., None]).sum(axis=-1))
    return result


class Integral(NamedTuple):
    """One function's nodes and their log terms, and its log integral before and after each cut."""

    cuts: Floats
    z: Floats
    terms: Floats
    before: Floats
    after: Floats

    @classmethod
    def across(cls, log_function: LogFunction, cuts: Floats) -> "Integral":
        """The integral from the first cut to the last. The others say where the function bends."""
        cuts = refined(log_function, cuts)[0]
        z, terms = log_terms(log_function, cuts)
        totals = log_total(terms)
        before = np.logaddexp.accumulate(np.append(-math.inf, totals))
        after = np.logaddexp.accumulate(np.append(-math.inf, totals[::-1]))[::-1]
        return cls(cuts, z, terms, before, after)

    @property
    def log_value(self) -> float:
        return float(self.before[-1])
