// Runs compiling.py on the runtime itself, since compiled modules suit only one version of Python.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, source, made, ...parts] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/source", source);
pyodide.mountNodeFS("/made", made);
try {
  pyodide.runPython(readFileSync(new URL("compiling.py", import.meta.url), "utf-8"));
  pyodide.globals.get("main")(pyodide.toPy(parts));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
