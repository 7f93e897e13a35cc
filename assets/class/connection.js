// The class pages' connection to the server. It mends itself after any outage.
const connection = (() => {
  const PATIENCE = 8000; // milliseconds, for one request
  const SILENCE = 25000; // The server sends a beat every 10 s, so after this long a socket is dead.
  const trouble = document.getElementById("trouble");
  const language = document.documentElement.lang;
  const causes = new Map(); // what is wrong, by who noticed it

  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  // The delays are random, so that a hall of phones does not come back in step.
  const delay = (failures) => Math.min(250 * 2 ** failures, 2000) * (0.5 + Math.random());
  const mayPass = ({ status }) => status === 0 || status === 429 || status >= 500;

  function address(path) {
    const url = new URL(path, document.baseURI);
    url.searchParams.set("lang", language);
    return url;
  }

  function report(who, text) {
    if (text) causes.set(who, text);
    else causes.delete(who);
    const shown = [...causes.values()].pop() ?? "";
    if (trouble.textContent !== shown) trouble.textContent = shown;
  }

  // One try. What went wrong comes back as { refusal, status }, and status 0 is no answer at all.
  async function ask(path, { method = "POST", body, headers, isFile } = {}) {
    const deadline = new AbortController(); // Older iPhones have no AbortSignal.timeout.
    setTimeout(() => deadline.abort(), isFile ? 10 * PATIENCE : PATIENCE);
    try {
      const response = await fetch(address(path), {
        method,
        body: body?.constructor === Object ? JSON.stringify(body) : body,
        headers: { "X-Bayesdash": "1", ...headers },
        signal: deadline.signal,
      });
      return await (isFile && response.ok ? response.blob() : response.json());
    } catch {
      return { refusal: trouble.dataset.unsent, status: 0 };
    }
  }

  // Tries until the server has answered. Only for requests that count once, however often they arrive.
  async function insist(path, options) {
    const who = Symbol(path);
    for (let failures = 0; ; failures++) {
      const reply = await ask(path, options);
      if (!reply?.refusal || !mayPass(reply)) {
        report(who, "");
        return reply;
      }
      if (failures) report(who, reply.status ? reply.refusal : trouble.dataset.lost);
      await pause(delay(failures));
    }
  }

  // Calls `show` with each scene of the class, and `end` when there will be no more.
  async function follow(root, show, end) {
    let version = 0;
    let hangUp;
    let failures = 0;

    function take(scene) {
      if (scene.refusal) return report(root, scene.status ? scene.refusal : trouble.dataset.lost);
      report(root, "");
      if (scene.version < version) return; // from a worker that is a moment behind
      version = scene.version;
      show(scene);
    }

    // Resolves when the socket has closed, gone silent or brought a refusal.
    function listen() {
      return new Promise((resolve) => {
        const socket = new WebSocket(address(`${root}/live`).href.replace("http", "ws"));
        hangUp = () => {
          clearTimeout(watchdog);
          socket.onmessage = socket.onclose = null;
          socket.close();
          resolve();
        };
        let watchdog = setTimeout(hangUp, 3000);
        socket.onclose = hangUp;
        socket.onmessage = ({ data }) => {
          clearTimeout(watchdog);
          watchdog = setTimeout(hangUp, SILENCE);
          const scene = data && JSON.parse(data); // An empty message is a beat.
          if (scene.refusal) return hangUp();
          failures = 0;
          if (scene) take(scene);
        };
      });
    }

    // A phone that has slept may hold a dead socket without knowing it.
    document.addEventListener("visibilitychange", () => document.hidden || hangUp());
    addEventListener("online", () => hangUp());
    addEventListener("offline", () => hangUp());

    for (;;) {
      await listen();
      // Plain requests say why the socket closed, and keep the page going where sockets are blocked.
      const polls = failures < 3 ? 1 : 10;
      for (let poll = 0; poll < polls; poll++) {
        const scene = await ask(`${root}/scene`, { method: "GET" });
        if (scene.refusal && !mayPass(scene)) {
          report(root, "");
          return end(scene);
        }
        take(scene);
        await pause(delay(Math.min(failures, 2)));
      }
      failures++;
    }
  }

  function randomName() {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  function save(name, blob) {
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  return { ask, insist, follow, pause, randomName, save };
})();

const byId = (id) => document.getElementById(id);
