// Keeps the desk's files for use offline, and passes each screen's request to its tab's worker.
// It holds no event, and nothing that it would miss if the browser ended it.

const VERSION = "THIS_VERSION";
const FILES = [/* FILES */];

const SCOPE = registration.scope;
const CACHES = `joustpress ${SCOPE} `;
const cache = () => caches.open(CACHES + VERSION);

async function tabs() {
  const all = await clients.matchAll({ includeUncontrolled: true });
  return all.filter(({ url }) => isFront(url.split(/[?#]/)[0]));
}
const isFront = (address) => address === SCOPE || address === `${SCOPE}index.html`;
const tell = async (message) => (await tabs()).forEach((tab) => tab.postMessage(message));

// Past the browser's own cache, where a half-uploaded file may pass for the whole one ever after.
const fromHost = (address) => fetch(address, { cache: "no-store" });

// A file that is cut short or from another version is refused, and then so is the whole version.
async function keep(file, onBytes = () => {}) {
  const kept = await cache();
  if (await kept.match(file.address)) return onBytes(file.bytes);
  const answer = await fromHost(file.address);
  const pieces = [];
  const reader = answer.body.getReader();
  for (let piece; (piece = (await reader.read()).value); onBytes(piece.length)) pieces.push(piece);
  const content = await new Blob(pieces).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== file.integrity) {
    throw new TypeError(`${file.address} is missing or changed.`);
  }
  const types = { js: "text/javascript", wasm: "application/wasm", png: "image/png" };
  const type = types[file.address.split(".").pop()] ?? "application/octet-stream";
  await kept.put(file.address, new Response(content, { headers: { "Content-Type": type } }));
}

async function install() {
  const needed = FILES.filter((file) => !file.later);
  const total = needed.reduce((sum, file) => sum + file.bytes, 0);
  let done = 0;
  const onBytes = (bytes) => {
    const before = Math.floor((100 * done) / total);
    done += bytes;
    if (Math.floor((100 * done) / total) > before) tell({ fetched: done / total });
  };
  try {
    // A host may add to this page, so only its version is checked.
    const front = await (await fromHost("index.html")).text();
    if (!front.includes(VERSION)) throw new TypeError("index.html is from another version.");
    await Promise.all(needed.map((file) => keep(file, onBytes)));
    await (await cache()).put(SCOPE, page(front));
  } catch (error) {
    const why = { QuotaExceededError: "full", TypeError: "missing" }[error.name] ?? "refused";
    await tell({ notInstalled: why, details: String(error) });
    throw error;
  }
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHES) && name !== CACHES + VERSION);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

const ORDERS = {
  "take control": () => clients.claim(),
  "take over": async (tab) => ((await tabs()).length > 1 ? tab.postMessage({ otherTabs: true }) : skipWaiting()),
  // Also whatever the browser has dropped from the cache.
  "fetch the rest": () => Promise.allSettled(FILES.map((file) => keep(file))),
};

const page = (text, status = 200) => new Response(text, { status, headers: { "Content-Type": "text/html; charset=utf-8" } });

async function screen(request, id, path, query) {
  // A screen that is opened in a tab of its own needs a page and a worker of its own.
  if (request.destination === "document") return Response.redirect(`${SCOPE}#${path}${query}`, 303);
  const tab = await clients.get(id);
  if (!tab) return page("", 410);
  const asked = {
    method: request.method,
    root: `${SCOPE}~${id}`,
    path,
    query: query.slice(1),
    type: request.headers.get("Content-Type") ?? "",
    body: await request.arrayBuffer(),
  };
  const { port1, port2 } = new MessageChannel();
  tab.postMessage({ request: asked }, [port2, asked.body]);
  const reply = await new Promise((resolve) => {
    const watch = setInterval(async () => (await clients.get(id)) || end(null), 2000);
    const end = (data) => (clearInterval(watch), resolve(data));
    port1.onmessage = ({ data }) => end(data);
  });
  if (!reply) return page("", 410);
  const headers = new Headers(reply.headers);
  if (headers.has("Location")) return Response.redirect(new URL(headers.get("Location"), request.url), reply.status);
  const policy = headers.get("Content-Security-Policy");
  if (policy) headers.set("Content-Security-Policy", policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'"));
  return new Response(reply.body, { status: reply.status, headers });
}

const fromCache = async (address, request) => (await (await cache()).match(address)) ?? fetch(request);

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(ORDERS[event.data]?.(event.source)));

// Whatever else the host keeps under the desk's folder is left to the host.
addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  const address = origin + pathname;
  if (!address.startsWith(SCOPE)) return;
  const name = address.slice(SCOPE.length);
  const [, id, path] = /^~([^/]+)(\/.*)$/.exec(name) ?? [];
  if (id) event.respondWith(screen(event.request, id, path, search));
  else if (name === "~") event.respondWith(new Response(JSON.stringify({ root: `${SCOPE}~${event.clientId}`, version: VERSION })));
  else if (isFront(address)) event.respondWith(fromCache(SCOPE, event.request));
  else if (name.startsWith(`${VERSION}/`)) event.respondWith(fromCache(address, event.request));
});
