// Controls that need a script are hidden until there is one.
for (const control of document.querySelectorAll("[data-scripted]")) control.hidden = false;

// The Copy button of each part of a post: plain from a textarea, or else as rich text.
for (const part of document.querySelectorAll("[data-copy]")) {
  const button = part.querySelector("button");
  const status = part.querySelector("[role=status]");
  const source = part.querySelector("textarea, .rich");
  const rich = source.matches(".rich");
  const flavours = () =>
    rich
      ? { "text/html": source.innerHTML, "text/plain": source.innerText }
      : { "text/plain": source.value };

  const byClipboard = () => {
    if (!rich) return navigator.clipboard.writeText(source.value);
    const blobs = Object.entries(flavours()).map(([type, text]) => [type, new Blob([text], { type })]);
    return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  };

  // Plain http has no navigator.clipboard. If this fails too, the text is left selected.
  const byCommand = () => {
    const fill = (event) => {
      for (const [type, text] of Object.entries(flavours())) event.clipboardData.setData(type, text);
      event.preventDefault();
    };
    if (rich) getSelection().selectAllChildren(source);
    else source.select();
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    if (copied) button.focus();
    return copied;
  };

  button.addEventListener("click", async () => {
    let copied = true;
    try {
      await byClipboard();
    } catch {
      copied = byCommand();
    }
    for (const other of document.querySelectorAll("[data-copy] [role=status]")) {
      other.textContent &&= "Copied earlier.";
    }
    status.textContent = copied ? "Copied." : "The text is selected: press Ctrl+C to copy it.";
  });
}

// Narrows the roll of arms to the names and players that hold every word typed.
for (const finder of document.querySelectorAll("[data-finder]")) {
  const LETTERS = { æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ß: "ss", "’": "'" };
  const plain = (text) =>
    text
      .toLowerCase()
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .replace(/./gu, (letter) => LETTERS[letter] ?? letter);

  const box = finder.querySelector("input");
  const status = finder.querySelector("[role=status]");
  const whole = status.textContent;
  const entries = [...finder.querySelectorAll(".roll > li, .pairings > li")].map((item) => {
    const names = [...item.querySelectorAll("[data-find]")].map((name) => name.textContent);
    return { item, text: plain(names.join(" ")) };
  });

  const narrow = () => {
    // Forums write a player's name as @odo or u/odo.
    const words = plain(box.value).replace(/(^|\s)(@|\/?u\/)/g, " ").split(/\s+/).filter(Boolean);
    for (const { item, text } of entries) item.hidden = !words.every((word) => text.includes(word));
    const found = entries.filter(({ item }) => !item.hidden);
    status.textContent = words.length ? `${found.length || "Nobody"} found.` : whole;
    return found;
  };

  box.value = new URLSearchParams(location.search).get("q") ?? box.value;
  box.addEventListener("input", narrow);
  box.form.addEventListener("submit", (event) => {
    event.preventDefault();
    const found = narrow();
    if (found.length === 1) found[0].item.querySelector("a")?.click();
  });
  narrow();
}

// Picks out one line of the chart of ranks when it, or its name, is pointed at.
for (const chart of document.querySelectorAll(".rank-chart")) {
  const pick = (line) => {
    chart.classList.toggle("picking", line !== undefined);
    for (const part of chart.querySelectorAll("[data-line]")) {
      part.classList.toggle("picked", part.dataset.line === line);
    }
  };
  for (const kind of ["mouseover", "focusin"]) {
    chart.addEventListener(kind, (event) => pick(event.target.closest("[data-line]")?.dataset.line));
  }
  for (const kind of ["mouseleave", "focusout"]) chart.addEventListener(kind, () => pick());
}

// Shows a bout one pass at a time. Its last step is the result. It starts when the address ends in
// #replay, or results are off. How far it has come is kept in the history, for reload and Back.
for (const bout of document.querySelectorAll("[data-replay]")) {
  const steps = [...bout.querySelectorAll("[data-step]")];
  const [start, controls, next, all] = ["start", "controls", "next", "all"].map((name) =>
    bout.querySelector(`[data-${name}]`),
  );
  if (!(controls && next && all)) continue;
  let shown = steps.length;

  const show = (count) => {
    shown = count;
    const over = shown >= steps.length;
    steps.forEach((step, place) => (step.hidden = place >= shown));
    for (const spoiler of bout.querySelectorAll("[data-spoiler]")) spoiler.hidden = !over;
    if (start) start.hidden = !over;
    controls.hidden = over;
    bout.classList.toggle("replaying", !over);
    // The links above the bout would lead to its result.
    for (const link of document.querySelectorAll("h1 a, a[data-unspoilt]")) {
      link.dataset.spoilt ??= link.getAttribute("href");
      const address = over ? link.dataset.spoilt : link.dataset.unspoilt;
      if (address) link.setAttribute("href", address);
      else link.removeAttribute("href");
    }
  };

  const watch = (count) => {
    show(count);
    history.replaceState({ shown }, "", "#replay");
    for (const link of bout.querySelectorAll(".neighbours a:not(.last)")) link.hash = "replay";
  };

  // Focus goes to the new heading, so that a screen reader reads on from there.
  const reveal = (count) => {
    const first = steps[shown];
    watch(count);
    first.querySelector("h2").focus({ preventScroll: true });
    first.scrollIntoView({ block: "start" });
  };

  const begin = (count) => {
    watch(count);
    next.focus({ preventScroll: true });
  };

  const isOff = () => document.documentElement.matches(".results-off");

  const arrive = () => {
    if (location.hash === "#replay" || isOff()) begin(history.state?.shown ?? 0);
    else show(steps.length);
  };

  start?.addEventListener("click", () => begin(0));
  next.addEventListener("click", () => reveal(shown + 1));
  all.addEventListener("click", () => reveal(steps.length));
  bout.addEventListener("keydown", (event) => {
    const onHeading = event.key === "Enter" && event.target.matches("h2");
    if (onHeading && shown < steps.length) reveal(shown + 1);
  });
  addEventListener("hashchange", () => {
    if (location.hash === "#replay") arrive();
    else if (location.hash === "#result") show(steps.length);
    // Any other jump within the page leaves the replay as it was.
    else if (shown < steps.length) watch(shown);
  });
  addEventListener("resultsswitched", () => isOff() && shown >= steps.length && watch(0));
  arrive();
}

// Sorts a table by the column whose heading is pressed. Rows that tie keep their first order.
for (const table of document.querySelectorAll("table[data-sortable]")) {
  const body = table.tBodies[0];
  const rows = [...body.rows];
  const entries = rows.filter((row) => !row.matches(".cut"));
  const heads = [...table.tHead.rows[0].cells];
  const keyOf = (cell) =>
    cell.dataset.sort ?? (cell.querySelector(".name") ?? cell).textContent.trim();

  const sort = (head, column) => {
    const was = head.getAttribute("aria-sort");
    const up = was ? was === "descending" : head.dataset.first === "up";
    const compare = (a, b) =>
      a.cells[column].matches("th")
        ? keyOf(a.cells[column]).localeCompare(keyOf(b.cells[column]), "en", { numeric: true })
        : parseFloat(keyOf(a.cells[column])) - parseFloat(keyOf(b.cells[column]));
    const sorted = [...entries].sort((a, b) => (up ? 1 : -1) * compare(a, b));
    // The cut line and the notes on ties are true only in order of rank, which points also give.
    const byRank = sorted.every((row, place) => row === entries[place]);
    body.append(...(byRank ? rows : sorted));
    table.classList.toggle("sorted", !byRank);
    for (const other of heads) other.removeAttribute("aria-sort");
    head.setAttribute("aria-sort", up ? "ascending" : "descending");
  };

  if (entries[0]?.cells[0].matches(".rank")) heads[0].setAttribute("aria-sort", "ascending");
  heads.forEach((head, column) => {
    const button = document.createElement("button");
    button.type = "button";
    button.append(...head.childNodes);
    button.addEventListener("click", () => sort(head, column));
    head.append(button);
  });
}

// Until now the styles have kept a replay's result hidden. From here on, replay.js does.
document.documentElement.classList.add("started");
