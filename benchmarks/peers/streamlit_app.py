"""The same scene, written as Streamlit's tutorial teaches."""

import streamlit as st
from scene import SLIDERS, scene

figure, summary = scene(*(st.sidebar.slider(name, *limits) for name, limits in SLIDERS.items()))
st.plotly_chart(figure)
st.write(summary)
