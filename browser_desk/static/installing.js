// The page's side of the service worker: the first visit, and each new version.

const workers = navigator.serviceWorker;
const next = (target, name) => new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));
// A site in a folder above may have a service worker of its own.
const SCRIPT = new URL("service-worker.js", location).href;
const isInstalled = () => workers.controller?.scriptURL === SCRIPT;
const NO_WORKER =
  "This browser does not let the desk keep its files. Leave private browsing, allow this site to " +
  "keep data, or use a recent Chrome, Edge, Firefox or Safari.";
const NOT_INSTALLED = {
  full: "This browser has no room for the desk. Free some space on this device, and try again.",
  refused: NO_WORKER,
  missing:
    "Some of the desk could not be fetched. Check your connection, and try again. If it still " +
    "fails, tell whoever put the desk here that a file is missing or changed.",
};

// Returns the address under which this page's screens are served. Throws words for the organiser.
export async function connect(say) {
  if (!isSecureContext) throw { words: "The desk needs an address that starts with https://." };
  if (!(workers && navigator.locks && window.WebAssembly && window.DecompressionStream)) throw { words: NO_WORKER };
  const registration = isInstalled() ? await workers.getRegistration() : await install(say);
  const { root, version } = await (await fetch("~")).json();
  // A forced reload takes this page from the host, which may be a version ahead.
  if (version !== document.documentElement.dataset.version) {
    location.reload();
    await new Promise(() => {});
  }
  workers.startMessages();
  return { root, registration };
}

async function install(say) {
  const failure = new Promise((_, reject) => {
    workers.addEventListener("message", ({ data }) => {
      if (isInstalled()) return;
      if (data.fetched) say(`Fetching the desk: ${Math.floor(100 * data.fetched)}%`, data.fetched);
      if (data.notInstalled) reject({ words: NOT_INSTALLED[data.notInstalled], details: data.details });
    });
  });
  workers.startMessages();
  const controlled = next(workers, "controllerchange");
  const registration = await workers.register(SCRIPT, { updateViaCache: "none" }).catch((error) => {
    throw { words: error.name === "TypeError" ? NOT_INSTALLED.missing : NO_WORKER, details: String(error) };
  });
  registration.active?.postMessage("take control");
  // It may end without a word. Any word that it has is given a moment to come first.
  const ended = new Promise((_, reject) => {
    registration.installing?.addEventListener("statechange", ({ target }) => {
      if (target.state === "redundant") setTimeout(reject, 1000, { words: NOT_INSTALLED.missing });
    });
  });
  await Promise.race([controlled, failure, ended]);
  return registration;
}

// A new version waits until every tab of the old one is closed, or until it is asked for here.
export function watchForUpdates(registration, notice) {
  const offer = () => (notice.hidden = !registration.waiting);
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // With no connection there is simply no new version.
  registration.update().catch(() => {});
  notice.querySelector("button").onclick = () => registration.waiting?.postMessage("take over");
  workers.addEventListener("controllerchange", () => location.reload());
  workers.addEventListener("message", ({ data }) => {
    if (data.otherTabs) notice.querySelector("span").textContent = "Close the desk’s other tabs first, so that nothing in them is lost.";
  });
}
