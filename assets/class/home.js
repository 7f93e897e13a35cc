/* global ownTalk */
// Choosing a talk and starting a class.
(() => {
  const form = byId("start");
  const talk = ownTalk.read();

  if (talk.steps.length) {
    byId("own-talk").disabled = false;
    byId("own-talk").checked = new URLSearchParams(location.search).has("own");
    byId("own-title").textContent = talk.title && `: ${talk.title}`;
    byId("own-size").textContent = `${byId("own-size").dataset.steps} ${talk.steps.length}`;
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [name, button] = [form.elements.talk.value, form.querySelector("button")];
    button.disabled = true;
    const reply = await connection.ask(name ? `class/start?talk=${name}` : "class/start", {
      body: name ? undefined : ownTalk.read(),
      headers: { "X-Class-Key": encodeURIComponent(byId("key")?.value ?? "") },
    });
    button.disabled = false;
    byId("problem").textContent = reply.refusal ?? "";
    if (reply.code) location.assign(new URL(`class/${reply.code}`, document.baseURI));
  });
})();
