// Uses every control that a player could, by the given lots, and reports what they then hold.
({ lots, texts }) => {
  let drawn = 0;
  const lot = () => lots[drawn++ % lots.length];
  const any = (things) => things[Math.floor(lot() * things.length)];
  const all = (selector, within = document.querySelector("[data-writer]")) => [...within.querySelectorAll(selector)];
  const usable = (control) => !control.disabled && !control.closest("[hidden]");
  const set = (control, value) => {
    control.value = value;
    for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
  };

  for (const button of all("[data-more], [data-add]")) while (usable(button) && lot() < 0.5) button.click();
  const used = new Set();
  for (let control; (control = all("input, select").find((one) => usable(one) && !used.has(one))); ) {
    used.add(control);
    if (control.type === "radio") {
      const group = all("input").filter((one) => one.name === control.name && usable(one));
      for (const one of group) used.add(one);
      if (!control.closest("[data-part]") || lot() < 0.7) any(group).click();
    } else if (control.type === "checkbox") {
      if (lot() < 0.35) control.click();
    } else if (control.type === "number") {
      set(control, any(["1", "1", "2", control.min]));
    } else if (control.type === "text") {
      if (control.required || lot() < 0.5) set(control, any(texts));
      while (control.ariaInvalid === "true" || (control.required && !/[^\s\u200b]/.test(control.value))) set(control, any(texts));
    } else if (control.matches("select") && (control.id === "own" || lot() < 0.5)) {
      set(control, any([...control.options].filter((one) => !one.disabled && (control.id !== "own" || one.dataset.foe))).value);
    }
  }

  const picked = (within) => all(":checked", within).map((one) => one.value).filter(Boolean);
  const lines = all("[data-line]:not([type=hidden])").filter(usable);
  return {
    message: document.querySelector("#message").value,
    faults: document.querySelector("[data-faults]").textContent,
    lines: Object.fromEntries(lines.map((one) => [one.dataset.line, one.value ?? picked(one)])),
    names: Object.fromEntries(all(".option :checked").filter(usable).map((one) => [one.name, one.parentElement.querySelector("b").textContent])),
    passes: all("[data-pass]").filter(usable).map((pass) =>
      Object.fromEntries(all("[data-score]", pass).filter(usable).map((row) => [row.dataset.score, picked(row)[0]])),
    ),
    general: all("[data-part]").flatMap(picked),
    apart: all("[data-heading]").map(picked),
    models: all(".model").map((row) => ({
      name: row.querySelector("[data-name]").value,
      count: Number(row.querySelector("[data-count]").value),
      leads: row.querySelector("[data-leads]").checked,
      gear: all("[data-points]:checked", row).map((one) => one.value),
    })),
    purse: document.querySelector(".purse")?.textContent,
    picture: document.querySelector("[data-picture]:not([hidden])")?.src,
  };
}
