"""The baseline: Beta-Binomial updating, written as the Dash tutorial teaches."""

from dash import Dash, Input, Output, callback, dcc, html
from scene import SLIDERS, scene

app = Dash()
server = app.server
app.layout = html.Div(
    [
        *(
            html.Div(
                [
                    html.Label(name),
                    dcc.Slider(
                        low, high, step, value=value, marks=None, updatemode="drag", id=name
                    ),
                ]
            )
            for name, (low, high, value, step) in SLIDERS.items()
        ),
        dcc.Graph(id="graph"),
        html.P(id="summary"),
    ]
)


@callback(
    Output("graph", "figure"),
    Output("summary", "children"),
    *(Input(name, "value") for name in SLIDERS),
)
def update(a, b, successes, failures):
    return scene(a, b, successes, failures)
