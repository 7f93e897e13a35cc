// A student's page: the class's current step, with the student's own answers laid over it.
(async () => {
  const { code } = document.body.dataset;
  const [card, receipt] = [byId("card"), byId("receipt")];
  const sheets = openSheets(code, showOwn);
  let scene = {};
  let welcome = await sheets.takeSeat();

  function end({ refusal }) {
    scene = {};
    explore("");
    document.querySelector("main").replaceChildren(
      Object.assign(document.createElement("p"), { className: "notice", role: "alert", textContent: refusal }),
    );
  }

  function show(next) {
    const before = scene;
    const isNewTask = next.step !== before.step || next.ballot !== before.ballot;
    scene = next;
    byId("place").textContent = next.place;
    byId("explore").hidden = !next.link;
    if (isNewTask) byId("moved-on").hidden = !document.body.classList.contains("exploring");
    if (isNewTask || next.card !== before.card) showCard(isNewTask);
    if (next.drawing !== before.drawing) showPicture(isNewTask);
    if (next.is_marked && (isNewTask || !before.is_marked)) fetchVerdict();
    showOwn();
  }

  function showCard(isNewTask) {
    const typed = [...card.querySelectorAll("input")].map((input) => input.value);
    card.innerHTML = scene.card;
    const values = isNewTask ? sheets.values(scene.ballot) : typed;
    card.querySelectorAll("input").forEach((input, index) => (input.value = values[index] ?? input.value));
    card.querySelector(`[data-group="${welcome.groups[scene.step]}"]`)?.removeAttribute("hidden");
    if (byId("low")) showBelief();
    if (!isNewTask || document.body.classList.contains("exploring")) return;
    card.focus({ preventScroll: true }); // A screen reader then reads the new step.
    scrollTo(0, 0);
  }

  async function showPicture(isNewTask) {
    const { drawing, version } = scene;
    if (isNewTask || !drawing) picture.show(null);
    if (!drawing) return;
    const content = await connection.insist(`join/${code}/picture/${version}`, { method: "GET" });
    if (drawing === scene.drawing && !content?.refusal) picture.show(content);
  }

  async function fetchVerdict() {
    const reply = await sheets.takeSeat(scene.version);
    if (!reply.refusal) welcome = reply;
    showOwn();
  }

  function labelOf(values) {
    if (byId("low")) return values.map((percent) => `${percent}\u202f%`).join(" – ");
    if (byId("number")) return values[0];
    return values.map((value) => card.querySelector(`button[value="${CSS.escape(value)}"] span`)?.textContent ?? value).join(", ");
  }

  function showOwn() {
    if (!scene.place) return;
    const { ballot, times, is_open: isOpen } = scene;
    const [values, counted, problem] = [sheets.values(ballot), sheets.counted(ballot), sheets.problem(ballot)];
    const isUnsent = sheets.isUnsent(ballot);
    for (const button of card.querySelectorAll(".options button")) {
      if (times === 1) button.ariaPressed = String(values[0] === Number(button.value));
      else button.disabled = values.length >= times;
    }
    const said = counted.length ? `${receipt.dataset.counted} ${labelOf(counted)}` : "";
    receipt.textContent = isUnsent ? receipt.dataset.sending : said;
    receipt.className = !isUnsent && said ? "counted" : "";
    byId("own").hidden = scene.is_marked || !ballot;
    byId("undo").hidden = !isOpen || !values.length || times === 1;
    byId("problem").textContent = problem ? (problem.text ?? receipt.dataset[problem.phrase]) : "";
    if (scene.is_marked && welcome.verdict?.ballot === ballot) byId("verdict").innerHTML = welcome.verdict.html;
  }

  // The end that is being moved pushes the other ahead of it.
  function showBelief(moved) {
    const [low, high] = [byId("low"), byId("high")];
    if (moved === low) high.value = Math.max(high.valueAsNumber, low.valueAsNumber + 1);
    low.value = Math.min(low.valueAsNumber, high.valueAsNumber - 1);
    high.value = Math.max(high.valueAsNumber, low.valueAsNumber + 1);
    for (const end of [low, high]) {
      card.querySelector(`output[for=${end.id}]`).value = end.value;
      card.querySelector(".belief").style.setProperty(`--${end.id}`, `${end.value}%`);
    }
  }

  function explore(address) {
    picture.explore(address);
    byId("come-back").hidden = !address;
    byId("moved-on").hidden = true;
    (address ? byId("come-back") : card).focus();
  }

  const answer = (values) => sheets.write(scene.step, scene.ballot, values);

  card.addEventListener("click", ({ target }) => {
    const button = target.closest(".options button");
    if (!button || button.matches(":disabled")) return;
    const earlier = scene.times > 1 ? sheets.values(scene.ballot) : [];
    answer([...earlier, Number(button.value)]);
  });
  card.addEventListener("submit", (event) => {
    event.preventDefault();
    if (byId("low")) answer([byId("low").valueAsNumber, byId("high").valueAsNumber]);
    else if (byId("number").value.trim()) answer([byId("number").value.trim()]);
  });
  card.addEventListener("input", ({ target }) => target.type === "range" && showBelief(target));
  byId("undo").addEventListener("click", () => answer(sheets.values(scene.ballot).slice(0, -1)));
  byId("explore").addEventListener("click", () => explore(`${scene.link}&embed=1`));
  byId("come-back").addEventListener("click", () => explore(""));

  if (welcome.refusal) end(welcome);
  else connection.follow(`join/${code}`, show, end);
})();
