// Hands figures to dcc.Graph, and saves them as images.
const figures = (() => {
  const CONFIG = { displayModeBar: false, showSendToCloud: false, displaylogo: false, showTips: false };
  const slots = []; // for each graph: the figure it has, and the one it should have

  const sight = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const index = Number(target.id.split("-")[1]);
      slots[index].isInSight = isIntersecting;
      if (isIntersecting) draw(index);
    }
  });

  // During a drag, figures out of sight wait.
  function show(wanted, isDragging) {
    document.querySelectorAll("#main figure").forEach((element, index) => {
      if (!slots[index]) {
        slots[index] = { isInSight: true };
        sight.observe(element);
      }
      const figure = (slots[index].wanted = wanted[index]);
      const isMain = element.parentNode.id === "stage" && !(element.nextSibling && wanted[index + 1]);
      const classes = figure ? `shown ${figure.size}${isMain ? " main" : ""}` : "";
      if (element.className !== classes) {
        element.className = classes;
        const plot = element.querySelector(".plot");
        plot.setAttribute("role", "img");
        plot.setAttribute("aria-labelledby", `summary-${index}`);
      }
      if (!isDragging || slots[index].isInSight) draw(index);
    });
  }

  function draw(index) {
    const slot = slots[index];
    const figure = slot.wanted?.plot;
    const text = JSON.stringify(figure);
    if (text === slot.drawn) return;
    if (figure && slot.drawn) {
      dash_clientside.set_props(`graph-${index}`, { figure });
    } else {
      const props = { id: `graph-${index}`, figure, config: CONFIG, responsive: true, style: { height: "100%" } };
      const graph = { namespace: "dash_core_components", type: "Graph", props };
      dash_clientside.set_props(`plot-${index}`, { children: figure ? graph : null });
    }
    slot.drawn = text;
  }

  // The page's title and legend are HTML, so a saved image gets Plotly's own.
  async function save(index, format) {
    const { name, title } = slots[index].wanted;
    const { data, layout } = JSON.parse(slots[index].drawn);
    Object.assign(layout, {
      title: { text: title, x: 0.02 },
      showlegend: true,
      legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom" },
      margin: { ...layout.margin, t: layout.margin.t + 90 },
    });
    for (const trace of data) trace.showlegend ??= Boolean(trace.name);
    const size = { width: 1000, height: 600, scale: format === "png" ? 2 : 1 };
    page.save(`${name}.${format}`, await Plotly.toImage({ data, layout }, { format, ...size }));
  }

  // Plotly cannot redraw in time for printing, so the figures are scaled as they stand.
  addEventListener("beforeprint", () => {
    for (const svg of document.querySelectorAll(".plot .main-svg")) {
      svg.setAttribute("viewBox", `0 0 ${svg.getAttribute("width")} ${svg.getAttribute("height")}`);
    }
  });
  addEventListener("afterprint", () => {
    for (const svg of document.querySelectorAll(".plot .main-svg")) svg.removeAttribute("viewBox");
  });

  return { show, save, axes: () => slots.map((slot) => slot.wanted?.axes ?? {}) };
})();
