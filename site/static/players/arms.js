// Lets a player pick arms. It draws nothing: it fills the slots of the ready-drawn designs in COATS.
{
  const { all, say } = PlayerPage;
  const section = PlayerPage.root.querySelector("[data-arms]");
  const blazon = section.querySelector("[data-line]");
  const picture = section.querySelector("[data-picture]");
  const advice = section.querySelector("[data-advice]");
  const chosen = (name) => section.querySelector(`[name=${name}]:checked`)?.value;
  const filled = (text, slots) => text.replace(/\{(\w+)\}/g, (_, slot) => slots[slot]);
  const tinctures = () => ({ field: chosen("field"), second: chosen("second"), own: chosen("own") });

  const drawn = (design, charge) => {
    const trim = COATS.trims[charge.trims][filled(design.beneath, tinctures())];
    const slots = { ...charge, trim: trim ? ` color="${COATS.tinctures[trim].paint}"` : "" };
    for (const [slot, tincture] of Object.entries(tinctures())) {
      slots[slot] = COATS.tinctures[tincture].paint;
      slots[`${slot}_ink`] = COATS.tinctures[tincture].ink;
    }
    return `data:image/svg+xml,${encodeURIComponent(filled(design.svg, slots))}`;
  };

  const offer = (name, things) =>
    things.map((thing, place) => {
      const label = document.createElement("label");
      label.innerHTML = `<input type="radio" name="${name}" value="${place}"><span><img alt="" width="50" height="60"></span>`;
      label.lastChild.append(thing.name);
      section.querySelector(`[data-coats=${name}]`).append(label);
      return label.querySelector("img");
    });
  const designs = offer("design", COATS.designs);
  const charges = offer("charge", COATS.charges);
  section.querySelector("[name=charge]").checked = true;

  const adviceOn = (design) => {
    const [top, under] = filled(design.beneath, tinctures()).split(" ").slice(-2);
    const twins = design.svg.includes("{second}") && chosen("field") === chosen("second");
    if (top === under || twins) return "Two colours that touch are the same, so part of it cannot be seen.";
    if (COATS.tinctures[top].metal !== COATS.tinctures[under].metal) return "";
    return "Heralds set gold or silver against a colour, so that it shows from afar.";
  };

  const refresh = () => {
    const design = COATS.designs[chosen("design")];
    const charge = COATS.charges[chosen("charge")];
    designs.forEach((image, place) => (image.src = drawn(COATS.designs[place], charge)));
    charges.forEach((image, place) => (image.src = drawn(COATS.designs[0], COATS.charges[place])));
    for (const part of all(section, "[data-slot]")) part.hidden = !design?.svg.includes(`{${part.dataset.slot}}`);
    picture.hidden = !design;
    if (!design) return say(advice, blazon.value.trim() ? "The heralds draw your own blazon once you are entered." : "");
    picture.src = drawn(design, charge);
    blazon.value = filled(design.blazon, { ...charge, ...tinctures() }).replace(/^./, (first) => first.toUpperCase());
    say(advice, adviceOn(design));
  };

  section.addEventListener("input", (event) => {
    if (event.target === blazon) for (const one of all(section, "[name=design]")) one.checked = false;
    refresh();
  });
  refresh();
}
