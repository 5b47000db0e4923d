// The page that stays open: it owns the worker, and shows the desk's screens in a frame.
// A screen's request goes to the service worker, from there to this page, and on to the worker.
import { connect, watchForUpdates } from "./installing.js";

const opening = document.getElementById("opening");
const [bar, doing, failed] = ["progress", "#doing", "#failed"].map((one) => opening.querySelector(one));
const frame = Object.assign(document.createElement("iframe"), { title: "The desk", hidden: true });

function say(words, share) {
  if (!failed.hidden) return;
  doing.textContent = words;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

function fail({ words, details }) {
  opening.querySelector("h1").textContent = "The desk cannot open";
  doing.textContent = words;
  failed.querySelector("pre").textContent = details ?? "";
  failed.querySelector("details").hidden = !details;
  failed.querySelector("button").onclick = () => location.reload();
  failed.hidden = opening.hidden = false;
  bar.hidden = true;
  frame.remove();
}

const stopped = (details) => ({
  words: "The desk has stopped, perhaps for lack of memory. All that it showed you is stored.",
  details,
});

function startWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  let lasting = false;
  let asked = false;
  const known = navigator.storage?.persisted?.().then((answer) => (lasting = answer), () => {});
  worker.onerror = (error) => fail(stopped(error.message));
  worker.onmessage = ({ data }) => {
    if (data.doing) say(data.doing, data.share);
    if (data.failed) fail(data.failed.words ? data.failed : stopped(data.failed.details));
    // Firefox puts the question to the organiser, so it waits until there is something to keep.
    if (data.holdsEvents && !asked) {
      asked = true;
      navigator.storage?.persist?.().then((answer) => (lasting = answer), () => {});
    }
  };
  navigator.serviceWorker.addEventListener("message", async ({ data, ports }) => {
    if (!data.request) return;
    await known;
    worker.postMessage({ ...data.request, lasting }, [...ports, data.request.body]);
  });
  // A browser may end a service worker that hears nothing, even while it waits for a long answer.
  setInterval(() => navigator.serviceWorker.controller?.postMessage("stay"), 10_000);
}

// The screen's address is kept after the #, so that a reload or a bookmark comes back to it.
function showScreens(root) {
  const wanted = () => {
    const address = new URL(root + location.hash.slice(1));
    return address.href.startsWith(`${root}/`) ? address.href : `${root}/`;
  };
  frame.addEventListener("load", () => {
    const shown = frame.contentDocument;
    // A link to another host cannot be followed in the frame.
    if (!shown) return frame.contentWindow.location.replace(wanted());
    const [, owner, screen] = /^(~[^/]+)(\/.*)$/.exec(shown.URL.slice(root.lastIndexOf("~"))) ?? [];
    if (!screen) return;
    // Back can lead to a screen from before a reload, whose worker is gone.
    if (!root.endsWith(owner)) return frame.contentWindow.location.replace(root + screen);
    if (!shown.querySelector("[data-posted]")) history.replaceState(null, "", `#${screen}`);
    document.title = shown.title;
    shown.addEventListener("click", ({ target }) => {
      const link = target.closest("a[href]");
      if (link && link.origin !== location.origin) link.target = "_blank";
    });
    if (!frame.hidden) return;
    opening.hidden = true;
    frame.hidden = false;
    frame.contentWindow.focus();
    navigator.serviceWorker.controller.postMessage("fetch the rest");
  });
  addEventListener("hashchange", () => frame.contentWindow.location.replace(wanted()));
  frame.src = wanted();
  document.body.append(frame);
}

try {
  const { root, registration } = await connect(say);
  say("Starting…", 0);
  startWorker();
  showScreens(root);
  watchForUpdates(registration, document.getElementById("update"));
} catch (error) {
  fail(error.words ? error : stopped(String(error)));
}
