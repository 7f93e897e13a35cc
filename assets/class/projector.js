// The lecturer's page: the current step, and the keys and buttons that steer the class.
const projector = (() => {
  const root = `class/${document.body.dataset.code}`;
  const isRemote = new URLSearchParams(location.search).has("notes") || innerWidth < 700;
  const STALE_PRESS = 1500; // milliseconds
  let scene = { regions: {} };
  let frame = null; // the dashboard, while the lecturer uses its controls
  let lookedAt = "";
  let actions = Promise.resolve();
  let busySince = 0;

  function show(next) {
    const before = scene;
    scene = next;
    const focused = document.activeElement.id;
    for (const [name, html] of Object.entries(next.regions)) {
      if (html !== before.regions[name]) byId(name).innerHTML = html;
    }
    if (focused && document.activeElement === document.body) byId(focused)?.focus();
    if (next.step !== before.step || next.is_hidden !== before.is_hidden) explore(false);
    if (next.step !== before.step) {
      invite(false);
      showNotes(isRemote); // A note that stayed on the projector would give the next answer away.
    }
    document.body.dataset.step = next.step;
    byId("explore").hidden = !next.can_explore || isRemote;
    if (next.drawing !== before.drawing) picture.show(next.picture);
    fit();
  }

  // A long question or solution is set smaller until the slide holds it.
  function fit() {
    const slide = byId("slide");
    const overflows = () => [slide, byId("results")].some((part) => part.scrollHeight > part.clientHeight + 2);
    for (const scale of [1, 0.92, 0.85, 0.78, 0.7, 0.62]) {
      slide.style.setProperty("--scale", scale);
      if (isRemote || !overflows()) return;
    }
  }

  // Presses that pile up during an outage would race through the talk afterwards, so they are dropped.
  function act(verb, more) {
    if (busySince && Date.now() - busySince > STALE_PRESS) return;
    const body = { id: connection.randomName(), verb, ...more };
    actions = actions.then(async () => {
      busySince = Date.now();
      await connection.insist(`${root}/action`, { body });
      busySince = 0;
    });
  }

  function explore(isWanted) {
    if (isWanted && byId("explore").hidden) return;
    const modes = `&embed=1&projector=1${scene.is_hidden ? "&hide=1" : ""}`;
    const hadFocus = frame && document.activeElement === frame;
    frame = picture.explore(isWanted ? scene.link + modes : "");
    lookedAt = "";
    byId("explore").ariaPressed = String(isWanted);
    if (hadFocus) window.focus();
    // A clicker's keys must still steer while the focus is inside the frame.
    frame?.addEventListener("load", () => {
      frame.contentWindow.addEventListener("keydown", (event) => event.key.startsWith("Page") && onKey(event), true);
    });
  }

  // The phones follow what the lecturer does with the controls.
  function sendLook() {
    const view = frame?.contentWindow?.location.href ?? "";
    if (!view.startsWith("http") || view === lookedAt) return;
    if (lookedAt) act("look", { step: scene.step, view });
    lookedAt = view;
  }

  function invite(isWanted) {
    document.body.classList.toggle("inviting", isWanted);
    byId("invite").ariaPressed = String(isWanted);
  }

  function showNotes(isWanted) {
    byId("notes").hidden = !isWanted;
    byId("toggle-notes").ariaPressed = String(isWanted);
    fit();
  }

  const isPressed = (id) => byId(id).ariaPressed === "true";
  const KEYS = {
    arrowright: () => act("forward"),
    arrowdown: () => act("forward"),
    pagedown: () => act("forward"),
    arrowleft: () => act("back"),
    arrowup: () => act("back"),
    pageup: () => act("back"),
    v: () => act("again"),
    c: () => act(byId("do-close") ? "close" : "open"),
    q: () => invite(!isPressed("invite")),
    n: () => showNotes(!isPressed("toggle-notes")),
    e: () => explore(!isPressed("explore")),
    f: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
  };

  function onKey(event) {
    const isSpace = event.key === " " && event.target === document.body;
    const action = isSpace ? KEYS.pagedown : KEYS[event.key.toLowerCase()];
    if (!action || byId("menu").open || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) action();
  }

  async function showInvitation() {
    const reply = await connection.insist(`${root}/invitation`, { body: { base: document.baseURI } });
    if (reply.refusal) return;
    byId("qr-code").innerHTML = reply.qr_code;
    byId("local").hidden = !reply.is_local;
    for (const element of document.querySelectorAll(".base")) {
      // Browsers try HTTPS first, so a plain HTTP address is shown with its scheme.
      element.textContent = reply.base.replace("https://", "");
    }
  }

  addEventListener("keydown", onKey);
  addEventListener("resize", fit);
  byId("buttons").addEventListener("click", ({ target }) => target.dataset.verb && act(target.dataset.verb));
  byId("invite").addEventListener("click", KEYS.q);
  byId("explore").addEventListener("click", KEYS.e);
  byId("toggle-notes").addEventListener("click", KEYS.n);
  setInterval(sendLook, 300);

  document.body.classList.toggle("remote", isRemote);
  showInvitation();
  // The page at this address says what has become of the class, or of this device's right to it.
  connection.follow(root, show, () => connection.pause(500).then(() => location.reload()));

  return { root, act, scene: () => scene };
})();
