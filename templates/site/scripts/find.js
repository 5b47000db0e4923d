// Narrows the roll of arms to the names and players that hold every word typed.
for (const finder of document.querySelectorAll("[data-finder]")) {
  const LETTERS = { æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ß: "ss", "’": "'" };
  const plain = (text) =>
    text
      .toLowerCase()
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .replace(/./gu, (letter) => LETTERS[letter] ?? letter);

  const box = finder.querySelector("input");
  const status = finder.querySelector("[role=status]");
  const whole = status.textContent;
  const entries = [...finder.querySelectorAll(".roll > li, .pairings > li")].map((item) => {
    const names = [...item.querySelectorAll("[data-find]")].map((name) => name.textContent);
    return { item, text: plain(names.join(" ")) };
  });

  const narrow = () => {
    // Forums write a player's name as @odo or u/odo.
    const words = plain(box.value).replace(/(^|\s)(@|\/?u\/)/g, " ").split(/\s+/).filter(Boolean);
    for (const { item, text } of entries) item.hidden = !words.every((word) => text.includes(word));
    const found = entries.filter(({ item }) => !item.hidden);
    status.textContent = words.length ? `${found.length || "Nobody"} found.` : whole;
    return found;
  };

  box.value = new URLSearchParams(location.search).get("q") ?? box.value;
  box.addEventListener("input", narrow);
  box.form.addEventListener("submit", (event) => {
    event.preventDefault();
    const found = narrow();
    if (found.length === 1) found[0].item.querySelector("a")?.click();
  });
  narrow();
}
