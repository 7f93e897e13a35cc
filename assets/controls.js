// Turns typing, dragging and playing into steps.
const controls = (() => {
  const TYPING_MS = 450;
  const FRAME_MS = 140;
  const MOST_FRAMES = 80;
  let dragged = null;
  let typed = null; // the box whose text the reader is still working on
  let typingTimer = null;
  let playing = null;
  let frameTimer = null;

  function submit(control, extra) {
    clearTimeout(typingTimer);
    typingTimer = null;
    const { set: name, row } = control.dataset;
    const value = control.type === "checkbox" ? String(Number(control.checked)) : control.value;
    gate.ask({ kind: "set", name, row: row && Number(row), value, ...extra });
  }

  function paste(name, row, value) {
    clearTimeout(typingTimer);
    typed = typingTimer = null;
    gate.ask({ kind: "paste", name, row, value });
  }

  // A slider is an index into its stops, which the server wrote out as text.
  function slide(slider, isDone) {
    const box = byId(slider.dataset.box);
    box.value = slider.ariaValueText = slider.dataset.stops.split(" ")[slider.value];
    dragged = isDone ? null : slider;
    submit(box, { typed: slider.matches(":focus-visible") });
  }

  function play(button) {
    if (playing) return pause();
    playing = button.nextElementSibling;
    document.documentElement.classList.add("playing");
    if (playing.value === playing.max) playing.value = 0;
    slide(playing, false);
  }

  function pause() {
    const slider = playing;
    playing = null;
    clearTimeout(frameTimer);
    document.documentElement.classList.remove("playing");
    slide(slider, true);
  }

  function painted() {
    clearTimeout(frameTimer);
    if (!playing) return;
    frameTimer = setTimeout(() => {
      playing.value = Number(playing.value) + Math.ceil(playing.max / MOST_FRAMES);
      if (playing.value === playing.max) pause();
      else slide(playing, false);
    }, FRAME_MS);
  }

  function stopPlaying({ target }) {
    if (playing && !target.closest?.(".play")) pause();
  }

  addEventListener("pointerdown", stopPlaying, true);
  addEventListener("keydown", stopPlaying, true);

  addEventListener("input", ({ target }) => {
    if (target.dataset.stops) return slide(target, false);
    if (!target.dataset.set || !target.matches("[type=text], textarea")) return;
    typed = target;
    clearTimeout(typingTimer);
    typingTimer = setTimeout(submit, TYPING_MS, target, { typed: true });
  });

  addEventListener("change", ({ target }) => {
    if (target.dataset.stops) return slide(target, true);
    if (!target.dataset.set) return;
    const isSent = target === typed && typingTimer === null;
    typed = null;
    if (!isSent) submit(target);
  });

  // A drag that ends where it began fires no change.
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => setTimeout(() => dragged && !playing && slide(dragged, true)));
  }

  addEventListener("popstate", () => {
    clearTimeout(typingTimer);
    clearTimeout(frameTimer);
    document.documentElement.classList.remove("playing");
    dragged = typed = playing = typingTimer = null;
  });

  function isHeld(element) {
    if (element === typed) return element === document.activeElement;
    if (element === dragged || element.id === dragged?.dataset.box) return true;
    // A slider has nowhere to go while its box holds something that is not a value.
    return Boolean(element.dataset.box && byId(element.dataset.box).ariaInvalid);
  }

  return { play, paste, painted, isHeld, isDragging: () => dragged !== null };
})();
