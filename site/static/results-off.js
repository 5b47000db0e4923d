// The reader's switch that turns results off for the whole site. This script is not deferred:
// the page must know of the switch before any of it is drawn. styles/spoilers.css does the hiding.
"use strict";

(() => {
  const KEY = "joustpress-results";
  const page = document.documentElement.classList;
  const site = new URL("..", document.currentScript.src).href;
  // Where a browser stores nothing, or stores it for each file apart, the address says it too.
  let inAddress = location.protocol === "file:";

  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      inAddress = true;
    }
  };

  const withSwitch = (address, off) => {
    const url = new URL(address);
    if (off) url.searchParams.set("results", "off");
    else url.searchParams.delete("results");
    return url.href;
  };

  const asked = () => new URLSearchParams(location.search).get("results") === "off";
  const isOff = () => page.contains("results-off");

  const apply = () => {
    const was = isOff();
    page.toggle("results-off", stored((store) => store.getItem(KEY)) === "off" || asked());
    if (isOff() === was) return;
    page.remove("peeking");
    dispatchEvent(new Event("resultsswitched"));
  };

  const turn = (off) => {
    stored((store) => (off ? store.setItem(KEY, "off") : store.removeItem(KEY)));
    history.replaceState(history.state, "", withSwitch(location.href, off && inAddress));
    apply();
  };

  const isCarried = () => isOff() && (inAddress || asked());

  document.addEventListener("click", ({ target }) => {
    const choice = target.closest("[data-results]")?.dataset.results;
    if (choice === "here") page.add("peeking");
    else if (choice) turn(choice === "off");
    // The button that was pressed has gone, and a keyboard needs somewhere to go on from.
    if (choice) document.querySelector(`.switch [data-results=${isOff() ? "on" : "off"}]`).focus();
    const link = target.closest("a[href]");
    if (link?.href.startsWith?.(site) && link.pathname !== location.pathname) {
      link.href = withSwitch(link.href, isCarried());
    }
  });
  document.addEventListener("formdata", ({ formData }) => {
    if (isCarried()) formData.set("results", "off");
  });

  // Another tab may turn the switch, and Back may bring a page from before it was turned.
  for (const kind of ["storage", "pageshow"]) addEventListener(kind, apply);
  page.add("switchable");
  page.toggle("replay-asked", location.hash === "#replay");
  apply();
})();
