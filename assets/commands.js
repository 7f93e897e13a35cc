// Turns clicks on links and buttons into steps, or into what the browser does by itself.
(() => {
  function welcomed() {
    address.stored("localStorage", "seen", "1");
    document.documentElement.classList.remove("newcomer");
  }

  function unfold(key) {
    page.toggle(key);
    gate.ask();
  }

  // navigator.clipboard does not exist over plain HTTP, which many classrooms use.
  function copy(button) {
    const source = byId(button.value);
    if (source.select) source.select();
    else getSelection().selectAllChildren(source);
    if (!document.execCommand("copy")) return;
    const label = (button.dataset.label ??= button.textContent);
    button.textContent = page.phrase("copied");
    setTimeout(() => (button.textContent = label), 2000);
  }

  const commands = {
    copy,
    close: (button) => button.closest("dialog").close(),
    dismiss: welcomed,
    image: (button) => figures.save(button.dataset.figure, button.value),
    import: () => imports.open(),
    load: () => imports.load(),
    play: (button) => controls.play(button),
    share: () => unfold("share"),
    unfold: (button) => unfold(button.value),
    turn(button) {
      page.turn(Number(button.value));
      gate.ask();
    },
    tour(link) {
      welcomed();
      gate.ask({ kind: "go", value: link.getAttribute("href") });
      gate.ask({ kind: "set", name: "lesson", value: "1" });
    },
  };

  function takeStep({ dataset: { step: kind, name, row }, value }, clicks = 1) {
    // Rows are known by their number, so until one has gone, the others must not be touched.
    if (kind === "remove" && (clicks > 1 || !page.lockRows())) return;
    if (kind === "add") page.turn(1e6); // the new row is on the last page
    gate.ask({ kind, name, row: row && Number(row), value });
  }

  function openView(tab, view) {
    if (tab !== gate.path()) gate.ask({ kind: "go", value: address.remembered(tab) });
    gate.ask({ kind: "set", name: "view", value: view });
  }

  addEventListener("click", (event) => {
    const target = event.target.closest?.("button[data-step], [data-do], a[data-go], a[data-tab], a[data-view]");
    if (!target || (target.href && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
    event.preventDefault();
    const { dataset } = target;
    const href = target.getAttribute("href");
    if (dataset.do) commands[dataset.do](target);
    else if (dataset.step) takeStep(target, event.detail);
    else if (dataset.view) openView(href.split("?")[0], dataset.view);
    else gate.ask({ kind: "go", value: "tab" in dataset ? address.remembered(href) : href });
  });

  addEventListener("change", ({ target }) => target.matches("select[data-step]") && takeStep(target));

  addEventListener("submit", (event) => {
    event.preventDefault();
    for (const [name, value] of new FormData(event.target)) gate.ask({ kind: "set", name, value });
  });

  addEventListener("close", ({ target }) => page.toggle(target.id, false), true);
})();
