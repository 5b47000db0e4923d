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
