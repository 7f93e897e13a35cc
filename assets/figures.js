// Hands figures to dcc.Graph. In a drag it paints past it, by Plotly's cheapest public call.
const figures = (() => {
  const CONFIG = { displayModeBar: false, showSendToCloud: false, displaylogo: false, showTips: false };
  const AT_ONCE = { mode: "immediate", transition: { duration: 0 }, frame: { duration: 0, redraw: false } };
  const ARRAYS = { f4: Float32Array, f8: Float64Array };
  // Plotly.animate can change these attributes of a trace without a redraw.
  const MOVABLE = ["x", "y", "text", "textposition", "name", "hovertemplate", "customdata"];
  const MOSTLY = 0.5;
  const slots = [];
  let lastStamp = 0;

  const sight = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio, isIntersecting } of entries) {
        const slot = slots.find(({ element }) => element.contains(target));
        Object.assign(slot, { isInSight: isIntersecting, isMostlyInSight: intersectionRatio >= MOSTLY });
        if (stream.isDragging()) follow(slot);
      }
    },
    { threshold: [0, MOSTLY] },
  );

  const graphOf = ({ index }) => byId(`graph-${index}`)?.querySelector(".js-plotly-plot");
  const isSame = (first, second) => first === second || JSON.stringify(first) === JSON.stringify(second);

  function show(wanted, isDragging) {
    document.querySelectorAll("#main figure").forEach((element, index) => {
      if (!slots[index]) {
        slots[index] = { index, element };
        sight.observe(byId(`plot-${index}`));
      }
      const slot = Object.assign(slots[index], { wanted: wanted[index] });
      const classes = slot.wanted ? `shown ${slot.wanted.size}` : "";
      if (element.className !== classes) {
        element.className = classes;
        byId(`canvas-${index}`).setAttribute("role", "img");
        byId(`canvas-${index}`).setAttribute("aria-labelledby", `summary-${index}`);
      }
      if (isDragging) follow(slot);
      else hand(slot);
    });
  }

  // A figure that only peeks into the window follows a drag at the pace of the tables.
  function follow(slot) {
    if (slot.isMostlyInSight) return paint(slot);
    if (!slot.isInSight) return;
    slot.timer ??= setTimeout(() => {
      slot.timer = null;
      if (stream.isDragging()) paint(slot);
    }, stream.DETAILS_MS);
  }

  // Plotly writes into what it is given. The stamp tells later whose figure the graph holds.
  function stamped(slot) {
    slot.drawn = slot.wanted.plot;
    const figure = structuredClone(slot.drawn);
    figure.layout.meta = slot.stamp = ++lastStamp;
    return figure;
  }

  // dcc.Graph does not know of frames painted past it, so after those it always gets the figure.
  function hand(slot) {
    const { index, wanted, drawn, isPaintedPast } = slot;
    slot.isPaintedPast = false;
    if (wanted && drawn) {
      if (isPaintedPast || !isSame(wanted.plot, drawn)) dash_clientside.set_props(`graph-${index}`, { figure: stamped(slot) });
    } else if (wanted || drawn) {
      slot.drawn = null;
      const props = wanted && { id: `graph-${index}`, figure: stamped(slot), config: CONFIG, responsive: true, style: { height: "100%" } };
      dash_clientside.set_props(`canvas-${index}`, { children: props ? { namespace: "dash_core_components", type: "Graph", props } : null });
    }
    handles.show(index, wanted?.handles ?? []);
  }

  function paint(slot) {
    const graph = graphOf(slot);
    if (!slot.wanted || !slot.drawn || !graph?.layout) return hand(slot);
    const [now, was] = [slot.wanted.plot, slot.drawn];
    const isLevel = graph.layout.meta === slot.stamp;
    slot.isPaintedPast = true;
    if (!isLevel || !hasOnlyMoved(now, was)) {
      Plotly.react(graph, stamped(slot));
    } else if (!now.data.every((trace, index) => isSame(trace, was.data[index]))) {
      slot.drawn = now;
      // Every trace is named, since Plotly removes a layer none of whose traces are.
      const data = now.data.map((trace, index) => (trace === was.data[index] ? {} : moved(trace)));
      // A newer frame interrupts this one, which rejects its promise.
      Plotly.animate(graph, { data }, AT_ONCE).catch(() => {});
    }
    handles.show(slot.index, slot.wanted.handles ?? []);
  }

  // Without a redraw, Plotly fits no axis to the data, colours no new bar and clears no empty trace.
  function hasOnlyMoved(now, was) {
    const isFitted = ([name, axis]) => /^[xy]axis/.test(name) && !axis.range;
    const isAnimated = ({ type }) => type === "scatter" || type === "bar";
    if (!now.data.every(isAnimated) || Object.entries(now.layout).some(isFitted)) return false;
    return isSame(now.layout, was.layout) && isSame(now.data.map(fixedPart), was.data.map(fixedPart));
  }

  function fixedPart(trace) {
    const { length } = trace.x.bdata ?? trace.x;
    const attributes = Object.entries(trace).map(([name, value]) => (MOVABLE.includes(name) ? name : [name, value]));
    return [attributes, trace.type === "bar" ? length : length > 0];
  }

  function moved(trace) {
    return Object.fromEntries(MOVABLE.filter((name) => name in trace).map((name) => [name, unpacked(trace[name])]));
  }

  function unpacked(value) {
    if (!value?.bdata) return value;
    const text = atob(value.bdata);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return new ARRAYS[value.dtype](bytes.buffer);
  }

  // A copy of a slot's figure, with what the server says about it.
  function drawn(index) {
    const { plot, ...about } = structuredClone(slots[index].wanted);
    return { ...about, ...plot };
  }

  // dcc.Graph draws some time after it has been handed a figure.
  const areDrawn = () => slots.every((slot) => !slot.drawn || graphOf(slot)?.layout?.meta === slot.stamp);

  return { show, drawn, areDrawn, graph: (index) => graphOf({ index }), axes: () => slots.map((slot) => slot.wanted?.axes ?? {}) };
})();
