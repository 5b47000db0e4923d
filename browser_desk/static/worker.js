// Answers the desk's requests. No answer leaves here until what it changed is in the store.
import { start } from "./python.js";
import * as store from "./store.js";

const NEWER =
  "Your events were stored by a newer version of the desk, so this one leaves them alone. " +
  "Close all of the desk’s tabs, and open it again while you are online.";

const starting = start((doing, share) => postMessage({ doing, share }));
// The store's stamp when Python's folder last matched it.
let stamp;

async function catchUp({ host, call }) {
  const found = await store.read(stamp);
  if (found.files && found.stamp) {
    call(host.folder.fill, found.files);
    stamp = found.stamp;
  } else if (found.files) {
    // The browser has cleared the store under an open desk, which still has every file.
    stamp = await store.write(call(host.folder.all_stored));
  }
}

async function replyTo(python, asked) {
  const reply = python.call(python.host.answer, ...asked);
  if (typeof reply !== "string") return reply;
  try {
    await python.loadPart(reply);
  } catch {
    return python.call(python.host.refusal, "part", ...asked);
  }
  return replyTo(python, asked);
}

async function answer(python, { method, root, path, query, type, body, lasting }) {
  const { host, call } = python;
  let trouble = await catchUp(python).catch((error) => error);
  if (trouble?.name === "VersionError") throw { words: NEWER };
  if (trouble?.name === "PythonError") throw trouble;
  const storage = trouble ? "refused" : lasting ? "lasting" : "usual";
  const asked = [method, root, path, query, type, new Uint8Array(body), storage];
  const reply = await replyTo(python, asked);
  if (path.startsWith("/static/")) return reply;
  const changes = call(host.folder.changes);
  if (!changes.length) return reply;
  // What could not be read may have changed, so nothing is written over it.
  trouble ??= await store.write(changes).then((fresh) => void (stamp = fresh), (error) => error);
  if (!trouble) {
    call(host.folder.note_stored);
    return reply;
  }
  call(host.folder.put_back);
  // A backup is needed most when the store fails. All that is lost is the note that it was saved.
  if (path.endsWith("/event.zip")) return reply;
  return call(host.refusal, trouble.name === "QuotaExceededError" ? "full" : "refused", ...asked);
}

onmessage = async ({ data, ports: [port] }) => {
  try {
    const python = await starting;
    const [status, headers, body] = await store.alone(() => answer(python, data));
    port.postMessage({ status, headers, body });
    if (stamp) postMessage({ holdsEvents: true });
  } catch (error) {
    postMessage({ failed: { words: error.words, details: error.message } });
    port.postMessage(null);
  }
};
