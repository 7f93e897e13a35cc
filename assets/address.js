// The address bar, the history, and each tab's memory of its values.
const address = (() => {
  const GESTURE_MS = 1000;
  const root = location.pathname.replace(/[^/]*$/, "");
  const memory = new Map();
  let gesture = null;
  let replaces = true;

  // A browser may deny storage to a page in a frame; the page then only forgets on reload.
  function stored(area, key, value) {
    try {
      if (value !== undefined) window[area].setItem(`bayesdash${root}${key}`, value);
      return window[area].getItem(`bayesdash${root}${key}`);
    } catch {
      return null;
    }
  }

  function follow() {
    replaces = true;
    const hash = location.hash.includes("=") ? location.hash.slice(1) : "";
    const query = [location.search.slice(1), hash].filter(Boolean).join("&");
    gate.open({ path: location.pathname.slice(root.length), query });
  }

  // One entry a gesture: a run of keystrokes in one control counts as one.
  function write(reply, steps) {
    const step = steps.at(-1);
    const control = step?.kind === "set" && step.typed ? `${step.name}/${step.row}` : null;
    const continues = control && gesture?.control === control && Date.now() - gesture.at < GESTURE_MS;
    const url = new URL(root + reply.address, location.href);
    if (url.href !== location.href) {
      history[(replaces && !step) || continues ? "replaceState" : "pushState"](null, "", url);
      gesture = { control, at: Date.now() };
    }
    replaces = false;
  }

  // Also with a bad value, which never reaches the address.
  function remember(reply) {
    memory.set(reply.path, reply.query);
    stored("sessionStorage", reply.path, reply.query);
  }

  function remembered(tab) {
    return `${tab}?${memory.get(tab) ?? stored("sessionStorage", tab) ?? ""}`;
  }

  addEventListener("popstate", follow);
  return { follow, write, remember, remembered, stored, base: location.origin + root };
})();
