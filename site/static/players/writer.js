// Writes a player's message from the page's controls. It stores and sends nothing of it.
// Other scripts add to `parts`: each brings its own controls up to date, and reports faults.
const PlayerPage = (() => {
  const root = document.querySelector("[data-writer]");
  const rules = JSON.parse(root.dataset.textRules);
  const dropped = new RegExp(rules.dropped, "gu");
  const mail = new RegExp(rules.mail, "iu");
  const picture = new RegExp(rules.picture, "iu");
  const box = root.querySelector("[data-message]");
  const parts = [];

  const tidy = (text) =>
    text.replace(/[^\S\ufeff]/g, " ").replace(dropped, "").normalize("NFC").replace(/ +/g, " ").trim();
  const folded = (name) =>
    name.replace(/[‘’‚ʼ´`]/g, "'").replace(/[“”„]/g, '"').replace(/[‐‑–—]/g, "-").toUpperCase();
  const taken = new Set(JSON.parse(root.dataset.taken ?? "[]").map(folded));
  const all = (within, selector) => [...within.querySelectorAll(selector)];

  // A live region would be read out again if its words were put back unchanged.
  const say = (element, words) => {
    if (element.textContent !== words) element.textContent = words;
  };

  // What is wrong with what was typed, as the end of a sentence; "" if nothing is.
  const flawOf = (control) => {
    const text = tidy(control.value);
    if (control.type === "number") {
      return control.validity.valid && /^\d+$/.test(text) ? "" : `must be from ${control.min} to ${control.max}.`;
    }
    if (!text) return control.required ? "is needed." : "";
    if ([...text].length > control.maxLength) return `may have ${control.maxLength} letters at most.`;
    if (mail.test(text)) return "looks like an e-mail address, which would be public.";
    if (picture.test(text)) return "cannot be a link or a picture. Send a picture by itself.";
    if (control.dataset.line === "Name" && taken.has(folded(text))) {
      return "is taken. To change an entry of your own, write to the organiser.";
    }
    return "";
  };

  const valueOf = (control) => {
    if (control.matches("select, [type=hidden]")) return control.value;
    if (control.matches("input, textarea")) return tidy(control.value);
    return all(control, ":checked").map((one) => one.value).join(", ") || (control.dataset.none ?? "");
  };

  const showFaults = (faults) => {
    const list = root.querySelector("[data-faults]");
    if (list.textContent === faults.join("")) return;
    list.replaceChildren(...faults.map((words) => Object.assign(document.createElement("li"), { textContent: words })));
  };

  const write = () => {
    const faults = [];
    const lines = [`Tourney: ${root.dataset.tourney}`, `Round: ${root.dataset.round}`];
    for (const part of parts) part(faults);
    for (const control of all(root, "[data-line]").filter((one) => !one.closest("[hidden]"))) {
      const { line, usual } = control.dataset;
      if (control.matches("[type=text], [type=number], textarea")) {
        const flaw = flawOf(control);
        control.setAttribute("aria-invalid", Boolean(flaw && control.value));
        if (flaw) faults.push(`${line} ${flaw}`);
      }
      const value = valueOf(control);
      if (!value && "required" in control.dataset) faults.push(`Choose the ${line.toLowerCase()}.`);
      if (value && value !== usual) lines.push(`${line}: ${value}`);
    }
    showFaults(faults);
    const message = faults.length ? "" : lines.join("\n");
    if (message !== box.value) say(root.querySelector("[data-copy] [role=status]"), "");
    box.value = message;
    box.hidden = root.querySelector("[data-copy] button").disabled = !message;
    box.rows = Math.min(lines.reduce((rows, line) => rows + Math.ceil(line.length / 38), 1), 18);
  };

  for (const kind of ["input", "change"]) root.addEventListener(kind, write);
  root.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("DOMContentLoaded", () => {
    document.querySelector("[data-unscripted]").hidden = true;
    root.hidden = false;
    write();
  });
  // `limits` are those of the entrant whom the player has picked.
  return { root, parts, write, tidy, flawOf, all, say, limits: null };
})();
