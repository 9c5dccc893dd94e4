// A step of the build: runs blackjack/pocket/pack.py inside Pyodide, under Node.js.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, ourPackage, wheels, out] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
  const python = await loadPyodide({ env: { BLACKJACK_HOME: "/tmp/home", PYTHONHASHSEED: "0" } });
  python.mountNodeFS("/source/blackjack", ourPackage);
  python.mountNodeFS("/wheels", wheels);
  python.mountNodeFS("/out", out);
  python.runPython(`
    import sys
    sys.dont_write_bytecode = True
    sys.path += ["/source", "/wheels"]
    from blackjack.pocket.pack import pack
    pack()
  `);
} catch (error) {
  console.error(error.message.trim().split("\n").at(-1), "\n", error.message);
  process.exit(1);
}
