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
