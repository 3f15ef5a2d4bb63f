// Runs job.py, from the working folder, in the Pyodide whose folder is the argument. See pyodide.py.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
  // Bytecode is a tenth smaller without the columns of each instruction. Its lines are kept.
  const env = { PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL, stdLibURL: resolve("library.zip"), env });
  pyodide.registerJsModule("host", createRequire(import.meta.url)(resolve("host.cjs")));
  pyodide.mountNodeFS("/job", process.cwd());
  pyodide.FS.chdir("/job");
  pyodide.runPython(readFileSync(new URL("in_pyodide/run_job.py", import.meta.url), "utf8"));
} catch (error) {
  // Left uncaught, it would be shown with its source line, which is all of minified Pyodide.
  console.error(String(error));
  process.exit(1);
}
