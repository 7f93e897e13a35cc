"""What the peers draw: three 400-point curves, a shaded interval and a line of summary."""

import numpy as np
import plotly.graph_objects as go
from scipy import stats

SLIDERS = {  # lowest, highest, first value, step
    "a": (0.1, 50.0, 5.0, 0.1),
    "b": (0.1, 50.0, 2.0, 0.1),
    "successes": (0, 100, 11, 1),
    "failures": (0, 100, 13, 1),
}


def scene(a, b, successes, failures):
    theta = np.linspace(0.001, 0.999, 400)
    prior = stats.beta(a, b)
    likelihood = stats.beta(successes + 1, failures + 1)
    posterior = stats.beta(a + successes, b + failures)
    lower, upper = posterior.interval(0.95)
    inside = theta[(theta >= lower) & (theta <= upper)]

    figure = go.Figure()
    figure.add_trace(go.Scatter(x=theta, y=prior.pdf(theta), name="Prior"))
    figure.add_trace(go.Scatter(x=theta, y=likelihood.pdf(theta), name="Likelihood"))
    figure.add_trace(go.Scatter(x=theta, y=posterior.pdf(theta), name="Posterior"))
    figure.add_trace(go.Scatter(x=inside, y=posterior.pdf(inside), fill="tozeroy", name="95%"))
    figure.update_layout(xaxis_title="θ", yaxis_title="Density")
    return figure, f"Mean {posterior.mean():.4f}, 95% interval ({lower:.4f}, {upper:.4f})"
