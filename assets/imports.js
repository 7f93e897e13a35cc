// The one way in for data. The file stays here, and is sent again with each answer.
const imports = (() => {
  const TYPING_MS = 400;
  let source = null;
  let answers = {};
  let reading = null;
  let request = null;
  let typingTimer = null;

  function open() {
    source = reading = null;
    request?.abort();
    byId("import-text").value = "";
    byId("reading").replaceChildren();
    if (!byId("import").open) byId("import").showModal();
  }

  function say(key, kind) {
    const line = Object.assign(document.createElement("p"), { className: kind, textContent: page.phrase(key) });
    byId("reading").replaceChildren(line);
  }

  function take(blob) {
    source = blob;
    answers = {};
    say("reading", "hint");
    read();
  }

  async function read() {
    reading = null;
    request?.abort();
    request = new AbortController();
    if (source.size > byId("import-file").dataset.limit) return say("large", "alert");
    byId("import-use")?.setAttribute("disabled", "");
    const asked = { path: gate.path(), view: byId("open-import").value, language: document.documentElement.lang, answers };
    try {
      const response = await fetch(`${address.base}_import`, {
        method: "POST",
        headers: { "Content-Type": "application/octet-stream", "X-Import": encodeURIComponent(JSON.stringify(asked)) },
        body: source,
        signal: request.signal,
      });
      if (response.status === 413) return say("large", "alert");
      reading = await response.json();
      patch(byId("reading"), reading.html);
    } catch (error) {
      if (error.name !== "AbortError") say("unsent", "alert");
    }
  }

  function load() {
    gate.ask({ kind: "load", value: reading.changes });
    byId("import").close();
    page.toast([page.phrase("loaded"), ...reading.notes].join(" "));
  }

  addEventListener("change", ({ target }) => {
    if (target.id === "import-file" && target.files.length) {
      take(target.files[0]);
      target.value = ""; // so that the same file, corrected, can be chosen again
    } else if (target.dataset.answer) {
      answers[target.dataset.answer] = target.value;
      read();
    }
  });

  addEventListener("input", ({ target }) => {
    if (target.id !== "import-text") return;
    clearTimeout(typingTimer);
    typingTimer = setTimeout(() => take(new Blob([target.value])), TYPING_MS);
  });

  // A whole table, pasted into the first row, is an import. Other cells fill in from the box.
  addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    const { set: name, row } = event.target.dataset ?? {};
    if (!row || !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    const isTable = row === "0" && text.includes("\t") && text.trim().includes("\n");
    if (!isTable || !byId("open-import")) return controls.paste(name, Number(row), text);
    open();
    byId("import-text").value = text;
    take(new Blob([text]));
  });

  const isFileDrag = (event) => event.dataTransfer.types.includes("Files") && byId("open-import");
  addEventListener("dragover", (event) => isFileDrag(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!isFileDrag(event)) return;
    event.preventDefault();
    open();
    take(event.dataTransfer.files[0]);
  });

  return { open, load };
})();
