// The lecturer's own talk, kept in this browser in the format of a talk file.
const ownTalk = (() => {
  const KEY = "bayesdash-talk";

  function read() {
    const empty = { format: KEY, version: 1, title: "", steps: [] };
    try {
      return JSON.parse(localStorage.getItem(KEY)) ?? empty;
    } catch {
      return empty; // A browser that blocks cookies also forbids its storage.
    }
  }

  function write(talk) {
    localStorage.setItem(KEY, JSON.stringify(talk));
  }

  async function addThisView(button) {
    await courier.ask(); // The last thing that was typed may still be on its way.
    const { path, query } = page.place();
    const view = `/${path}?${query}`;
    const hide = new URLSearchParams(query).get("hide") === "1";
    const talk = read();
    talk.steps.push({ kind: "show", title: button.dataset.title, view, hide });
    write(talk);
    page.toast(button.dataset.added);
  }

  document.addEventListener("click", ({ target }) => {
    if (target.id === "add-to-talk") addThisView(target);
  });

  return { read, write };
})();
