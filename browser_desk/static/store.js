// The events' files in IndexedDB. docs/browser-desk.md gives the layout, which is a promise.

const NAME = "joustpress";
// One step for each version of the layout. Add to the end, and never change one.
const STEPS = [
  (base) => {
    base.createObjectStore("files");
    base.createObjectStore("notes");
  },
];

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// The store is opened for each use, so that no tab stands in the way of a newer desk.
async function inTransaction(mode, work) {
  const opening = indexedDB.open(NAME, STEPS.length);
  opening.onupgradeneeded = ({ oldVersion }) =>
    STEPS.slice(oldVersion).forEach((step) => step(opening.result, opening.transaction));
  const base = await result(opening);
  try {
    const transaction = base.transaction(["files", "notes"], mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("The store gave up."));
    });
    const worked = work(transaction.objectStore("files"), transaction.objectStore("notes"));
    const whole = worked.catch((error) => {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    return (await Promise.all([whole, ended]))[0];
  } finally {
    base.close();
  }
}

// One request at a time, in all tabs together. A tab that is closed lets go.
export const alone = (work) => navigator.locks.request(NAME, work);

// It differs after each write. The count is in it because a full store must still take a removal,
// which therefore writes nothing. A store that was never written, or was cleared, has no stamp.
async function stampOf(files, notes) {
  const [written, count] = await Promise.all([result(notes.get("written")), result(files.count())]);
  return written && `${written} ${count}`;
}

// `files` is left out if the stamp is still the known one.
export const read = (known) =>
  inTransaction("readonly", async (files, notes) => {
    const stamp = await stampOf(files, notes);
    if (stamp === known) return { stamp };
    const [names, contents] = await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
    return { stamp, files: names.map((name, at) => [name, contents[at]]) };
  });

// All of the changes or none. Returns the new stamp once they are on the disk.
export const write = (changes) =>
  inTransaction("readwrite", async (files, notes) => {
    for (const [name, content] of changes) {
      if (content) files.put(content, name);
      else files.delete(name);
    }
    if (changes.some(([, content]) => content)) notes.put(crypto.randomUUID(), "written");
    return stampOf(files, notes);
  });
