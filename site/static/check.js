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
  // Where the organiser rolled on his own table, the key says nothing of the faces.
  const byHand = panel.dataset.rolled?.split(" ") ?? [];

  const NOT_COVERED =
    "This button checks the faces of this page's dice, and that none has been moved or dropped " +
    "since the page was made. It does not check the story, the scores or who won, or that the " +
    "needs follow the rules. joustpress verify plays the whole tourney again.";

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

  const needOf = (mark) => mark.textContent.trim().match(/^\d*/)[0];

  // The page was made with a count and a hash of its dice and needs, in their order.
  async function listFaults(dice) {
    const lines = [];
    for (const mark of document.querySelectorAll("[data-roll], [data-need]")) {
      const { need, roll, sides = "6" } = mark.dataset;
      if (need !== undefined) lines.push(`need ${need} ${needOf(mark)}`);
      if (roll !== undefined) lines.push(`roll ${roll} ${sides}`);
    }
    const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(lines.join("\n")));
    const [count, due] = panel.dataset.dice.split(" ");
    if (dice.length !== Number(count)) return [`This page should have ${count} dice, but has ${dice.length}.`];
    if (hexOf(hash) !== due) return ["A die is out of its place, or its sides or its need have been changed."];
    return [];
  }

  // What is wrong with how a die is shown, if anything. `needs` has the mark of each die's need.
  function disguise(die, needs) {
    const need = needs.get(die.dataset.roll);
    const inStory = die.closest(".throws");
    if (!(Number(die.dataset.sides ?? 6) > 1)) return "has too few sides";
    if (inStory && need && !(need.compareDocumentPosition(die) & Node.DOCUMENT_POSITION_FOLLOWING)) {
      return "is out of its place";
    }
    if (need && die.matches(Number(die.textContent) >= Number(needOf(need)) ? ".missed" : ".made")) {
      return "is drawn as if it had gone the other way";
    }
    const { display, visibility, opacity } = getComputedStyle(die);
    if (display === "none" || visibility !== "visible" || opacity === "0") return "is hidden";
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
    const dice = document.querySelectorAll("[data-roll]");
    const needs = new Map();
    for (const need of document.querySelectorAll("[data-need]")) {
      for (const mark of need.dataset.need.split(" ")) needs.set(mark, need);
    }
    const blame = (die, fault) => {
      faults.push(fault);
      die.classList.add("wrong");
      die.closest("details")?.setAttribute("open", "");
    };
    const working = new Map();
    let rolled = 0;
    for (const die of dice) {
      const mark = die.dataset.roll;
      const label = mark.slice(mark.indexOf("/") + 1);
      const sides = die.dataset.sides ?? "6";
      const face = die.textContent.trim();
      const unproven = byHand.some((place) => mark.startsWith(place));
      const due = unproven ? face : await roll(label, sides);
      if (unproven) rolled++;
      const belongs = places.some((place) => place.startsWith(`${round}/`) && mark.startsWith(place));
      const disguised = disguise(die, needs);
      die.classList.remove("wrong");
      if (!belongs) blame(die, `The die ${mark} does not belong on this page.`);
      else if (working.has(label)) blame(die, `The die ${label} is used twice.`);
      else if (disguised) blame(die, `The die ${label} ${disguised}.`);
      else if (face !== due) blame(die, `The die ${label} shows ${face}, but the key gives ${due}.`);
      working.set(label, `${label}: D${sides} gives ${due}`);
    }
    for (const die of document.querySelectorAll(".throws .die:not([data-roll])")) {
      blame(die, `A die that shows ${die.textContent} does not say which roll it is.`);
    }
    faults.push(...(await listFaults(dice)));
    return { faults, reached, rolled, working: [...working.values()] };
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
    if (verdict !== "unable" && verdict !== "by hand") add(report, "p", NOT_COVERED).className = "note";
  }

  // A round's page has only its lots and favours.
  function leadToBouts() {
    const elsewhere = document.querySelector("template[data-bouts]");
    if (elsewhere) report.firstChild.after(elsewhere.content.cloneNode(true));
  }

  function sayByHand({ reached, rolled }) {
    say(
      "by hand",
      rolled
        ? `${rolled === 1 ? "One die here was" : `${rolled} dice here were`} rolled by hand, and cannot be checked.`
        : "This result was given by the organiser, so there are no dice to check.",
      "You have only the organiser's word for it. joustpress verify checks all that follows from it.",
      `The round's key leads back to the commitment ${reached}.`,
    );
  }

  function sayPassed({ reached, working }) {
    const count = working.length;
    const dice = count === 1 ? "The one die" : `All ${count} dice`;
    const claim = panel.querySelector("[data-claim]").textContent;
    const sealed = shown(`${round}/seal`) !== "";
    say(
      count ? "passed" : "no dice",
      count
        ? `${dice} on this page ${count === 1 ? "is" : "are"} right.`
        : "No dice were checked, since this page has none of its own.",
      `The round's key leads back to the commitment ${reached}.`,
      "Now compare that commitment with the one in the forum thread: this site cannot vouch for itself.",
      sealed
        ? `${claim} Compare the seal with the thread too, and the beacon with its source.`
        : `This round does not count as sealed. ${claim}`,
    );
    leadToBouts();
    if (!count) return;
    const details = add(report, "details");
    add(details, "summary", "Show the working");
    const list = add(details, "ol");
    for (const line of working) add(add(list, "li"), "code", line);
  }

  async function press() {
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
      else if (result.rolled || panel.dataset.given) sayByHand(result);
      else sayPassed(result);
    } catch (error) {
      say("failed", "The check failed.", `The page could not be read: ${error.message}`);
    }
  }

  button.hidden = false;
  button.addEventListener("click", press);
  if (location.hash === "#check") press().then(() => panel.scrollIntoView());
})();
