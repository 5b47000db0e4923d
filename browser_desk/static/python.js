// Starts Python, with joustpress in it.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const beside = (name) => new URL(name, import.meta.url).href;

async function fetchPack(name) {
  const answer = await fetch(beside(`${name}.pack`));
  if (!answer.ok) throw new TypeError(`${name}.pack could not be fetched.`);
  const unzipped = answer.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

// compiling.py gives the format.
function unpack({ FS }, pack) {
  let at = pack.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    // Compiled templates are trusted only in a folder that is private.
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")), 0o700);
    FS.writeFile(path, pack.subarray(at, (at += size)), { canOwn: true });
  }
}

export async function start(say) {
  say("Starting Python…", 0.15);
  const [library, pack] = await Promise.all(["library", "desk"].map(fetchPack));
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  const pyodide = await loadPyodide({ createPyodideModule, indexURL: beside("."), stdLibURL });
  URL.revokeObjectURL(stdLibURL);
  say("Setting out the desk…", 0.5);
  unpack(pyodide, pack);
  const hosting = pyodide.pyimport("joustpress.desk.in_browser.host");
  hosting.settle_in();
  const host = hosting.Host("/events");
  say("Opening your events…", 0.9);
  return {
    host,
    // Calls Python with copies of the arguments, and returns a copy of the result.
    call(method, ...values) {
      const given = pyodide.toPy(values);
      const returned = hosting.call(method, given);
      const copy = returned?.toJs?.({ create_pyproxies: false }) ?? returned;
      given.destroy();
      returned?.destroy?.();
      return copy;
    },
    async loadPart(name) {
      unpack(pyodide, await fetchPack(name));
      pyodide.runPython("import importlib; importlib.invalidate_caches()");
    },
  };
}
