"""The opening that every view's Python snippet shares."""

from bayesdash.core import Mixture
from bayesdash.tabs.updating.params import UpdatingParams, prior_of


def opening(p: UpdatingParams, counts: tuple[int, int], *also: str) -> str:
    """Code that defines `prior`, `successes`, `failures` and `posterior`, and imports `also`."""
    prior = prior_of(p)
    names, code = {type(prior).__name__, *also}, repr(prior)
    if isinstance(prior, Mixture):
        names |= {type(each).__name__ for each in prior.components}
        lines = "".join(f"        {each!r},\n" for each in prior.components)
        code = f"Mixture(\n    [\n{lines}    ],\n    weights={list(p.weight)},\n)"
    return f"""from bayesdash.core import {", ".join(sorted(names))}

prior = {code}
successes, failures = {counts[0]}, {counts[1]}
posterior = prior.update(successes, failures)
"""
