// Shows a bout one pass at a time. Its last step is the result. A link to #replay starts it.
for (const bout of document.querySelectorAll("[data-replay]:has([data-start])")) {
  const steps = [...bout.querySelectorAll("[data-step]")];
  const [start, controls, next, all] = ["start", "controls", "next", "all"].map((name) =>
    bout.querySelector(`[data-${name}]`),
  );
  let shown = steps.length;

  const show = (count) => {
    shown = count;
    const over = shown >= steps.length;
    steps.forEach((step, place) => (step.hidden = place >= shown));
    for (const spoiler of bout.querySelectorAll("[data-spoiler]")) spoiler.hidden = !over;
    start.hidden = !over;
    controls.hidden = over;
    bout.classList.toggle("replaying", !over);
  };

  // Focus goes to the new heading, so that a screen reader reads on from there.
  const reveal = (count) => {
    const first = steps[shown];
    show(count);
    first.querySelector("h2").focus({ preventScroll: true });
    first.scrollIntoView({ block: "start" });
  };

  const begin = () => {
    show(0);
    next.focus({ preventScroll: true });
  };

  start.hidden = false;
  start.addEventListener("click", begin);
  next.addEventListener("click", () => reveal(shown + 1));
  all.addEventListener("click", () => reveal(steps.length));
  bout.addEventListener("keydown", (event) => {
    const onHeading = event.key === "Enter" && event.target.matches("h2");
    if (onHeading && shown < steps.length) reveal(shown + 1);
  });
  if (location.hash === "#replay") {
    begin();
    for (const link of bout.querySelectorAll(".neighbours a")) link.hash = "replay";
  }
}
