// Shows a player the foe of the entrant whom he picks. The browser remembers only that pick.
{
  const { root, parts } = PlayerPage;
  const own = root.querySelector("[data-remember]");
  const card = root.querySelector("[data-foe-card]");
  const key = `joustpress/${own.dataset.remember}`;
  let shown;

  const withStorage = (use) => {
    try {
      use(localStorage);
    } catch {
      // A browser may refuse storage, and then he picks again each time.
    }
  };
  withStorage((storage) => (own.value = storage.getItem(key) ?? ""));
  if (own.selectedIndex < 0) own.value = "";
  own.addEventListener("change", () => withStorage((storage) => storage.setItem(key, own.value)));

  parts.unshift((faults) => {
    const option = own.selectedOptions[0];
    const { foe, limits, idle } = option.dataset;
    if (option !== shown) {
      shown = option;
      PlayerPage.limits = foe ? JSON.parse(limits) : null;
      card.replaceChildren(foe ? document.getElementById(foe).content.cloneNode(true) : "");
    }
    root.querySelector("[data-orders]").hidden = !foe;
    if (!foe) faults.push(idle ?? `Choose your ${own.dataset.line.toLowerCase()}.`);
  });
}
