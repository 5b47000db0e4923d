// "Check these dice": works out again each die that this page shows, from the key and beacon
// that it shows, and follows that key back to the commitment. It reads nothing but the page.
"use strict";

(() => {
  const panel = document.querySelector("[data-check]");
  if (!panel) return;
  const button = panel.querySelector("button");
  const report = panel.querySelector("[role=status]");
  // As in "2/pairing-3/ride-1/": the round, then how a label on this page may begin.
  const places = panel.dataset.check.split(" ");
  const round = Number(places[0].split("/")[0]);

  const shown = (name) => panel.querySelector(`[data-proof="${name}"]`)?.textContent.trim() ?? "";
  const bytesOf = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
  const hexOf = (bytes) =>
    Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

  // The key of round n, hashed n + 1 times, is the commitment.
  async function followBack(key) {
    let link = bytesOf(key);
    for (let step = 0; step <= round; step++) link = await crypto.subtle.digest("SHA-256", link);
    return hexOf(link);
  }

  // A die is HMAC-SHA-256(key, beacon + "\n" + label), modulo its sides, plus 1.
  async function roller(key, beacon) {
    const hmac = { name: "HMAC", hash: "SHA-256" };
    const secret = await crypto.subtle.importKey("raw", bytesOf(key), hmac, false, ["sign"]);
    return async (label, sides) => {
      const message = new TextEncoder().encode(`${beacon}\n${label}`.normalize("NFC"));
      const number = BigInt("0x" + hexOf(await crypto.subtle.sign("HMAC", secret, message)));
      return String((number % BigInt(sides)) + 1n);
    };
  }

  async function check() {
    const key = shown(`${round}/key`);
    if (!/^[0-9a-f]{64}$/.test(key)) return { faults: ["The page shows no proper key."] };
    const faults = [];
    const reached = await followBack(key);
    if (reached !== shown("commitment")) {
      faults.push(`The key does not lead back to the commitment. It leads to ${reached}.`);
    }
    const roll = await roller(key, shown(`${round}/beacon`));
    const working = new Map();
    for (const die of document.querySelectorAll("[data-roll]")) {
      const mark = die.dataset.roll;
      const label = mark.slice(mark.indexOf("/") + 1);
      const sides = die.dataset.sides ?? "6";
      const face = die.textContent.trim();
      const due = await roll(label, sides);
      const before = faults.length;
      const belongs = places.some((place) => place.startsWith(`${round}/`) && mark.startsWith(place));
      if (!belongs) faults.push(`The die ${mark} does not belong on this page.`);
      else if (working.has(label)) faults.push(`The die ${label} is used twice.`);
      else if (face !== due) faults.push(`The die ${label} shows ${face}, but the key gives ${due}.`);
      die.classList.toggle("wrong", faults.length > before);
      if (faults.length > before) die.closest("details")?.setAttribute("open", "");
      working.set(label, `${label}: D${sides} gives ${due}`);
    }
    return { faults, reached, working: [...working.values()] };
  }

  function add(parent, tag, text = "") {
    const element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  function say(verdict, headline, ...lines) {
    panel.dataset.verdict = verdict;
    report.replaceChildren();
    add(add(report, "p"), "b", headline);
    for (const line of lines) add(report, "p", line);
  }

  function sayPassed({ reached, working }) {
    const count = working.length;
    const dice = count === 1 ? "The one die" : `All ${count} dice`;
    const claim = panel.querySelector("[data-claim]").textContent;
    const sealed = shown(`${round}/seal`) !== "";
    say(
      "passed",
      count ? `${dice} on this page ${count === 1 ? "is" : "are"} right.` : "This page has no dice.",
      `The round's key leads back to the commitment ${reached}.`,
      "Now compare that commitment with the one in the forum thread: this site cannot vouch for itself.",
      sealed
        ? `${claim} Compare the seal with the thread too, and the beacon with its source.`
        : `This round does not count as sealed. ${claim}`,
    );
    if (!count) return;
    const details = add(report, "details");
    add(details, "summary", "Show the working");
    const list = add(details, "ol");
    for (const line of working) add(add(list, "li"), "code", line);
  }

  button.hidden = false;
  button.addEventListener("click", async () => {
    if (!window.crypto?.subtle) {
      say(
        "unable",
        "The dice cannot be checked here: this browser offers this page no WebCrypto.",
        "Browsers offer it only over https, or to a page opened from disk. " +
          "Try one of those, or run joustpress verify on the record.",
      );
      return;
    }
    try {
      const result = await check();
      if (result.faults.length) say("failed", "The check failed.", ...result.faults.slice(0, 10));
      else sayPassed(result);
    } catch (error) {
      say("failed", "The check failed.", `The page could not be read: ${error.message}`);
    }
  });
})();
