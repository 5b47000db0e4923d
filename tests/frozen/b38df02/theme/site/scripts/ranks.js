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
