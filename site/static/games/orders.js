// A warband's orders: one for all, and others for any model who differs.
{
  const { root, all } = PlayerPage;
  const picker = root.querySelector("[data-band-orders]");
  const apart = picker.querySelector("[data-apart]");
  let limits = null;

  const showModels = () => {
    const models = limits?.models.length > 1 ? limits.models : [];
    const rows = models.map(({ label, heading, gear }) => {
      const row = picker.querySelector("template").content.firstElementChild.cloneNode(true);
      row.dataset.heading = heading;
      row.querySelector("legend").textContent = label;
      row.querySelector("small").textContent = gear;
      return row;
    });
    apart.hidden = !rows.length;
    apart.lastElementChild.replaceChildren(...rows);
    const walls = all(picker, "[value='form up']");
    for (const wall of walls) wall.disabled = !limits?.wall;
    for (const wall of all(picker, "input:disabled")) wall.checked = false;
    picker.querySelector("[data-no-wall]").hidden = !walls.length || limits?.wall;
  };

  const words = (within) => all(within, ":checked").map((one) => one.value).filter(Boolean).join(", ");

  PlayerPage.parts.push((faults) => {
    if (limits !== PlayerPage.limits) {
      limits = PlayerPage.limits;
      showModels();
    }
    const general = all(picker, "[data-part]").map(words).filter(Boolean).join(", ");
    const own = all(apart, "[data-heading]").filter(words).map((row) => `${row.dataset.heading}: ${words(row)}`);
    const orders = own.length ? [general && `all: ${general}`, ...own].filter(Boolean).join("; ") : general;
    picker.querySelector("[data-line]").value = orders;
    if (!orders && !("optional" in picker.dataset) && !picker.closest("[hidden]")) faults.push("Choose an order.");
  });

  picker.querySelector("[data-clear]").addEventListener("click", () => {
    for (const input of all(picker, "input:checked")) input.checked = false;
    for (const select of all(picker, "select")) select.value = "";
    PlayerPage.write();
  });
}
