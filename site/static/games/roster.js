// A warband's models, with what they cost. The page says what each piece of gear needs or bars.
{
  const { root, all, say, tidy, flawOf } = PlayerPage;
  const roster = root.querySelector("[data-roster]");
  const rows = roster.querySelector("[data-models]");
  const add = roster.querySelector("[data-add]");
  const purse = roster.querySelector(".purse");
  const budget = Number(roster.dataset.budget);
  const most = Number(roster.dataset.most);
  const counted = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;
  const wares = (within) => all(within, "[data-points]:checked");

  const newRow = () => rows.appendChild(roster.querySelector("template").content.firstElementChild.cloneNode(true));

  const keepLawful = (row) => {
    for (const ware of all(row, "[data-points]")) {
      const has = (word) => wares(row).some((one) => one.value === word);
      const group = ware.closest("fieldset[data-most]");
      const full = group && !ware.checked && wares(group).length >= Number(group.dataset.most);
      const lacks = !JSON.parse(ware.dataset.needs ?? "[]").every(has);
      if (lacks) ware.checked = false;
      ware.disabled = full || lacks || JSON.parse(ware.dataset.bars ?? "[]").some(has);
    }
  };

  const modelOf = (row, place, faults) => {
    keepLawful(row);
    const [named, counter, leader] = ["name", "count", "leads"].map((part) => row.querySelector(`[data-${part}]`));
    counter.disabled = leader.checked;
    if (leader.checked) counter.value = 1;
    const name = tidy(named.value);
    const flaw = flawOf(named) || (/^\P{L}|[;:]/u.test(name) ? "must start with a letter, and have no colon or semicolon." : "");
    named.setAttribute("aria-invalid", Boolean(flaw));
    if (flaw) faults.push(`The name of model ${place + 1} ${flaw}`);
    if (flawOf(counter)) faults.push(`The number of model ${place + 1} ${flawOf(counter)}`);
    const count = flawOf(counter) ? 1 : Number(counter.value);
    const each = wares(row).reduce((sum, ware) => sum + Number(ware.dataset.points), 0);
    say(row.querySelector("legend"), `Model ${place + 1}: ${counted(each, "point")}${count > 1 ? " each" : ""}`);
    const words = [...wares(row).map((ware) => ware.value), count > 1 && `x${count}`, most > 1 && leader.checked && "leader"];
    return { count, cost: each * count, line: (name && `${name}: `) + words.filter(Boolean).join(", ") };
  };

  PlayerPage.parts.push((faults) => {
    if (!rows.querySelector("[data-leads]:checked")) rows.querySelector("[data-leads]").checked = true;
    const models = [...rows.children].map((row, place) => modelOf(row, place, faults));
    const [count, cost] = ["count", "cost"].map((figure) => models.reduce((sum, one) => sum + one[figure], 0));
    say(purse, `${cost} of ${counted(budget, "point")}${most > 1 ? ` · ${count} of ${most} models` : ""}`);
    purse.classList.toggle("over", cost > budget || count > most);
    if (cost > budget) faults.push(`It costs ${counted(cost - budget, "point")} more than the budget of ${budget}.`);
    if (count > most) faults.push(`It has ${count} models, and the most allowed is ${most}.`);
    add.disabled = count >= most;
    for (const remove of all(rows, "[data-remove]")) remove.hidden = models.length === 1;
    roster.querySelector("[data-line]").value = models.map((one) => one.line).join("; ");
  });

  add.addEventListener("click", () => {
    newRow().querySelector("input").focus();
    PlayerPage.write();
  });
  rows.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-remove]")) return;
    target.closest(".model").remove();
    PlayerPage.write();
    add.focus();
  });
  newRow();
}
