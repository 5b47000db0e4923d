// Draws a blazon as it is typed. The desk does the drawing, so there is no second painter here.
for (const box of document.querySelectorAll("[data-arms]")) {
  const [picture, fault] = [box.querySelector("img"), box.querySelector("[role=status]")];
  const blazon = box.querySelector("[name=arms]");
  let timer;
  const draw = async () => {
    const asked = blazon.value;
    const answer = await fetch(`${box.dataset.arms}?${new URLSearchParams({ blazon: asked })}`);
    const drawn = await answer.json();
    if (asked !== blazon.value) return;
    if (drawn.picture) picture.src = drawn.picture;
    picture.hidden = !drawn.picture;
    fault.textContent = asked.trim() ? drawn.fault : "";
  };
  blazon.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => draw().catch(() => {}), 300);
  });
}
