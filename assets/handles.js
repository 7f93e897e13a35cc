// Grips on a figure. They report where they were put, and the server says what that means.
const handles = (() => {
  const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const STEPS_ACROSS = 100;
  const SLACK_PX = 3; // A tap or a double click wobbles this much without being a drag.
  const CROWDED_PX = 44;
  const grips = new WeakMap(); // For each button, this has its figure and the server's description.
  const watched = new WeakSet();
  let grab = null;

  // An axis between its values and the pixels of the graph. The range of a log axis holds exponents.
  function scale({ range: [low, high], type }, start, length) {
    return {
      step: Math.abs(length) / STEPS_ACROSS,
      pixel: (value) => start + (((type === "log" ? Math.log10(value) : value) - low) / (high - low)) * length,
      inside: (pixel) => Math.min(Math.max(pixel, Math.min(start, start + length)), Math.max(start, start + length)),
      value(pixel) {
        const place = low + ((pixel - start) / length) * (high - low);
        return type === "log" ? 10 ** place : place;
      },
    };
  }

  function scalesOf(index) {
    const graph = figures.graph(index);
    const area = graph?.querySelector(".xy .nsewdrag");
    if (!area) return null;
    const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(area.getAttribute(name)));
    return [scale(graph.layout.xaxis, x, width), scale(graph.layout.yaxis, y + height, -height)];
  }

  function show(index, wanted) {
    const layer = byId(`handles-${index}`);
    const old = new Map([...layer.children].map((button) => [button.dataset.handle, button]));
    for (const handle of wanted) {
      const button = old.get(handle.key) ?? layer.appendChild(document.createElement("button"));
      old.delete(handle.key);
      if (button.title !== handle.label) {
        Object.assign(button, { type: "button", className: `handle along-${handle.along}`, title: handle.label, ariaLabel: handle.label });
        button.dataset.handle = handle.key;
      }
      grips.set(button, { ...handle, index });
    }
    for (const button of old.values()) {
      if (button === document.activeElement) button.previousSibling?.focus();
      button.remove();
    }
    place(index);
  }

  function place(index) {
    const buttons = [...byId(`handles-${index}`).children];
    if (!buttons.length) return;
    const scales = scalesOf(index);
    if (!scales) return requestAnimationFrame(() => place(index)); // The graph is still being mounted.
    const graph = figures.graph(index);
    if (!watched.has(graph)) graph.on("plotly_afterplot", () => place(index));
    watched.add(graph);
    const spots = buttons.map((button) => pixelsOf(button, scales));
    buttons.forEach((button, number) => {
      const [x, y] = spots[number];
      button.style.translate = `${x}px ${y}px`;
      button.classList.toggle("placed", true);
      // Grips that overlap are one target until the keyboard is among them.
      const isCrowded = spots.slice(0, number).some((other) => Math.hypot(other[0] - x, other[1] - y) < CROWDED_PX);
      button.tabIndex = isCrowded && !buttons.includes(document.activeElement) ? -1 : 0;
    });
  }

  // Where grips overlap, a finger means the nearest, not the one that happens to lie on top.
  function nearest({ target, clientX, clientY }) {
    function distance(button) {
      const { x, y, width, height } = button.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    }
    return [...target.parentNode.children].reduce((best, button) => (distance(button) < distance(best) ? button : best));
  }

  function pixelsOf(button, scales) {
    const { x, y } = grips.get(button);
    return [x, y].map((value, axis) => scales[axis].inside(scales[axis].pixel(value)));
  }

  // The scales are those of the grab, or a growing axis would run away from the hand.
  function take(button) {
    const scales = scalesOf(grips.get(button).index);
    actions.finish();
    grab = { button, scales, handle: grips.get(button), start: pixelsOf(button, scales), offset: [0, 0] };
  }

  function moveBy(offset) {
    const { handle, scales, start } = grab;
    const pixels = start.map((pixel, axis) => scales[axis].inside(pixel + offset[axis]));
    grab.offset = pixels.map((pixel, axis) => pixel - start[axis]);
    grab.hasMoved = true;
    const point = ["x", "y"].map((name, axis) => (handle.along.includes(name) ? scales[axis].value(pixels[axis]) : handle[name]));
    actions.drag({ kind: "move", name: handle.key, point }, `handle ${handle.key}`);
  }

  function lift(button) {
    const { key, removable } = grips.get(button);
    // The remaining grips may be renumbered, so the next is lifted only once this one has gone.
    if (removable && courier.isIdle()) actions.take({ kind: "lift", name: key });
  }

  addEventListener("pointerdown", (event) => {
    grab = null;
    if (!grips.has(event.target) || event.button > 0) return;
    take(nearest(event));
    grab.pointer = [event.clientX, event.clientY];
    grab.button.setPointerCapture(event.pointerId);
  });

  addEventListener("pointermove", ({ target, clientX, clientY }) => {
    if (!grab?.pointer || target !== grab.button) return;
    const offset = [clientX - grab.pointer[0], clientY - grab.pointer[1]];
    if (grab.hasMoved || Math.hypot(...offset) > SLACK_PX) moveBy(offset);
  });

  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      if (grab?.pointer && grab.hasMoved) actions.release();
      grab = null;
    });
  }

  addEventListener("keydown", (event) => {
    const button = event.target;
    if (!grips.has(button)) return;
    if (event.key === "Delete" || event.key === "Backspace") return lift(button);
    if (!KEYS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (grab?.button !== button || !journal.gestureStart()) take(button);
    const stride = event.shiftKey ? 10 : 1;
    moveBy(grab.offset.map((pixels, axis) => pixels + KEYS[event.key][axis] * stride * grab.scales[axis].step));
    actions.releaseKey();
  });

  addEventListener("focusout", ({ target }) => target === grab?.button && !grab.pointer && (grab = null));
  addEventListener("focusin", ({ target }) => grips.has(target) && place(grips.get(target).index));
  addEventListener("dblclick", (event) => grips.has(event.target) && lift(nearest(event)));

  return { show };
})();
