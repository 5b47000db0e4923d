// A knight's ploys, pass by pass, without any that he may not ride.
{
  const { root, all, say } = PlayerPage;
  const picker = root.querySelector("[data-ploys]");
  const passes = all(picker, "[data-pass]");
  const least = Number(picker.dataset.passes);
  const more = picker.querySelector("[data-more]");
  const title = (ploy) => ploy[0].toUpperCase() + ploy.slice(1);
  let shown = least;

  const forbidden = () => {
    const virtues = root.querySelector("[data-virtues]");
    if (virtues) virtues.hidden = !root.querySelector("[data-has-virtues]:checked");
    const gifts = all(root, "[data-forbids]:checked").filter((one) => !one.closest("[hidden]"));
    return PlayerPage.limits?.forbidden ?? gifts.flatMap((one) => one.dataset.forbids.split(" ").filter(Boolean));
  };

  // His ploy when ahead, level and behind. Any may be undefined.
  const rideOf = (pass, barred) => {
    const depends = Boolean(pass.querySelector("[data-depends]:checked"));
    for (const input of all(pass, "[type=radio]")) {
      input.disabled = barred.includes(input.value);
      if (input.disabled) input.checked = false;
    }
    for (const row of all(pass, "[data-score]")) {
      row.hidden = !depends && row.dataset.score !== "level";
      row.querySelector("[data-when]").hidden = !depends;
      row.setAttribute("aria-label", `Pass ${passes.indexOf(pass) + 1}${depends ? `, if ${row.dataset.score}` : ""}`);
    }
    const ploy = (score) => pass.querySelector(`[data-score=${depends ? score : "level"}] :checked`)?.value;
    return ["ahead", "level", "behind"].map(ploy);
  };

  const inWords = (ride) => {
    const [ahead, level, behind] = ride.map(title);
    if (ahead === level) return level === behind ? level : `${behind} if behind else ${level}`;
    if (level === behind) return `${ahead} if ahead else ${level}`;
    return ahead === behind ? `${level} if level else ${ahead}` : `${ahead} if ahead else ${level} if level else ${behind}`;
  };

  PlayerPage.parts.push((faults) => {
    const barred = [...new Set(forbidden())];
    const advice = barred.length ? [`Your Virtue or origin forbids the ${barred.map(title).join(" and the ")}.`] : [];
    const rides = [];
    passes.forEach((pass, place) => (pass.hidden = place >= shown));
    for (const pass of passes.slice(0, shown)) {
      const spent = rides.some((ride) => ride.every((ploy) => ploy === "crest"));
      rides.push(rideOf(pass, spent ? [...barred, "crest"] : barred));
    }
    more.hidden = shown === passes.length;
    const crests = rides.filter((ride) => ride.includes("crest")).length;
    if (crests) advice.push(`The Crest is ridden once in a joust${crests > 1 ? ", so a second would be a Shield" : ""}.`);
    say(picker.querySelector("[data-advice]"), advice.join(" "));

    const begun = rides.findLastIndex((ride) => ride.some(Boolean)) + 1;
    const needed = rides.slice(0, begun || !("optional" in picker.dataset) ? Math.max(begun, least) : 0);
    const lacking = needed.flatMap((ride, place) => (ride.every(Boolean) ? [] : [place + 1]));
    if (lacking.length && !picker.closest("[hidden]")) {
      faults.push(`Choose a ploy for ${lacking.length > 1 ? "passes" : "pass"} ${lacking.join(", ")}.`);
    }
    picker.querySelector("[data-line]").value = lacking.length ? "" : needed.map(inWords).join(", ");
  });

  more.addEventListener("click", () => {
    shown += 1;
    PlayerPage.write();
    passes[shown - 1].querySelector("[data-score=level] input:enabled")?.focus();
  });
  picker.querySelector("[data-clear]").addEventListener("click", () => {
    for (const input of all(picker, ":checked")) input.checked = false;
    shown = least;
    PlayerPage.write();
  });
}
