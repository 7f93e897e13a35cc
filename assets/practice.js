// Sends answers to the server, which marks them, and keeps each variant's first mark in the browser.
(() => {
  const STORE = "bayesdash.practice";
  const VERSION = 1;
  // These cards were given up for other variants, which have not arrived yet.
  const retired = new Set();
  let firstMarks = {};
  let wantedTopic = null;

  // {exercise: {variant: whether it was right}}. Without storage it lasts as long as the page.
  function load() {
    try {
      const stored = JSON.parse(localStorage.getItem(STORE));
      if (stored?.version === VERSION) firstMarks = stored.firstMarks;
    } catch {
      // The marks in memory stay as they are.
    }
  }

  function save() {
    try {
      localStorage.setItem(STORE, JSON.stringify({ version: VERSION, firstMarks }));
    } catch {
      // An embedded or private page may have no storage.
    }
  }

  function record() {
    load();
    for (const card of document.querySelectorAll(".exercise[data-right]")) {
      const marks = (firstMarks[card.dataset.exercise] ??= {});
      const isRight = card.dataset.right === "1";
      if (!(card.id in marks)) {
        marks[card.id] = isRight;
        save();
      }
      card.querySelector(".first").hidden = marks[card.id] === isRight;
    }
    showProgress();
  }

  function showProgress() {
    const score = byId("score");
    if (!score) return;
    const marksOf = (key) => Object.values(firstMarks[key] ?? {});
    const all = Object.keys(firstMarks).flatMap(marksOf);
    const sentence = score.dataset.text.replace("@right", all.filter(Boolean).length).replace("@tried", all.length);
    score.textContent = all.length ? sentence : "";
    byId("forget").hidden = !all.length;
    for (const topic of document.querySelectorAll(".progress li")) {
      const keys = topic.dataset.exercises.split(" ");
      const solved = keys.filter((key) => marksOf(key).includes(true)).length;
      topic.querySelector("progress").value = solved;
      topic.querySelector("span").textContent = `${solved} / ${keys.length}`;
    }
  }

  function forget({ dataset }) {
    if (!confirm(dataset.question)) return;
    firstMarks = {};
    save();
    // The answers on the page would be counted again at once.
    byId("fresh").click();
    byId("fresh").focus();
  }

  // An answer to a question that is on its way out would be marked against its successor.
  function retire(cards) {
    for (const card of cards) {
      retired.add(card.id);
      card.inert = true;
    }
  }

  // The button that was pressed is gone. A reader who has moved on keeps their place.
  function regainFocus({ name }) {
    const card = document.querySelector(`.exercise[data-exercise="${name}"]`);
    const isHere = document.activeElement === document.body || card?.contains(document.activeElement);
    if (isHere) card?.querySelector(".verdict, input")?.focus();
  }

  addEventListener("submit", (event) => {
    const card = event.target.closest(".exercise");
    if (!card) return;
    event.preventDefault();
    if (retired.has(card.id)) return;
    actions.take({ kind: "practice", name: card.dataset.exercise, value: new FormData(card).get("answer") });
  });

  addEventListener("click", ({ target }) => {
    if (target.matches?.(".another")) retire([target.form]);
    if (target.id === "fresh") retire(document.querySelectorAll(".exercise"));
    if (target.id === "forget") forget(target);
    if (target.dataset?.topic) wantedTopic = target.dataset.topic;
  });

  addEventListener("input", ({ target }) => {
    if (target.matches("#in-practice, #in-quiz")) retire(document.querySelectorAll(".exercise"));
  });

  // A mark counts as soon as it is painted, even if the page has not settled.
  const painting = new MutationObserver(record);

  document.addEventListener("settled", ({ detail }) => {
    painting.observe(byId("details"), { childList: true, subtree: true });
    if (detail.view !== "exercises") return painting.disconnect();
    retired.clear();
    // Beside a variant number that is not valid, the cards are those of some earlier number.
    for (const card of document.querySelectorAll(".exercise")) card.inert = document.documentElement.matches(".stale");
    record();
    const last = detail.steps.at(-1);
    if (last?.kind === "practice") regainFocus(last);
    byId(`topic-${wantedTopic}`)?.scrollIntoView();
    byId(`topic-${wantedTopic}`)?.focus();
    wantedTopic = null;
  });
})();
