// Runs Python, away from the page's thread. link.js starts one worker for the room and its save,
// and later another for the solver. Each message names one of the `TASKS`.

const RUNTIME = new URL("../runtime/", import.meta.url);
const HOME = "/blackjack";
const REPLACED = `${HOME}/replaced.db`;
const SCRATCH = "/tmp/passing.db";
const FIRST_DOWNLOAD_BYTES = 13e6; // Near enough for a progress bar.
const NEEDS_NO_NUMPY = /^Ask(Settings|Lobby|Help|Coach|Edge|Chart|RulesOfThumb|Cell|MyTable)$/;
const NOT_DOWNLOADED = "The download failed. Check the network, and then reload the page.";
const NOT_STORED =
  "This browser's storage is full or turned off. You can play on, but the game is not being saved.";

// Compiled modules cannot be imported from an archive, so each is unpacked when first wanted.
const UNPACK_ON_IMPORT = `
import importlib.machinery, io, sys, zipfile

class Unpacker:
    def find_spec(name, path, target=None):
        if name in ("msgspec", "numpy"):
            zipfile.ZipFile(io.BytesIO(archive(name).to_bytes())).extractall(f"/lib/{name}")
            return importlib.machinery.PathFinder.find_spec(name, [f"/lib/{name}"])

sys.meta_path.append(Unpacker)
`;

/** @type {any} */
let python;
/** The module blackjack.pocket.device. @type {any} */
let code;
/** Its `Device`. @type {any} */
let device;
/** A save that was never read must never be written over. */
let isStorageRead = false;
/** @type {Map<string, Uint8Array>} */
const archives = new Map();
/** @type {Promise<unknown>} */
let numpyFetched;
let bytesSoFar = 0;

// Pyodide does its own fetching, tells of no progress, and waits for ever if it fails.
const plainFetch = fetch;
self.fetch = async (...request) => {
  const response = plainFetch(...request);
  if (!code) watch(response).catch(() => postMessage({ failure: NOT_DOWNLOADED }));
  return response;
};

/** @param {Promise<Response>} coming */
async function watch(coming) {
  const response = (await coming).clone();
  if (!(response.ok && response.body)) throw new Error(NOT_DOWNLOADED);
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytesSoFar += part.value.length;
    postMessage({ progress: 0.9 * Math.min(1, bytesSoFar / FIRST_DOWNLOAD_BYTES) });
  }
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(name, RUNTIME));
  if (!response.ok) throw new Error(NOT_DOWNLOADED);
  archives.set(name, new Uint8Array(await response.arrayBuffer()));
}

/** An import cannot wait for a promise, so what has not come yet is fetched on the spot. */
function archive(/** @type {string} */ name) {
  const fetched = archives.get(`${name}.zip`);
  if (archives.delete(`${name}.zip`)) return fetched;
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`${name}.zip`, RUNTIME), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {} // The status is then 0.
  if (request.status !== 200) throw new Error(NOT_DOWNLOADED);
  return new Uint8Array(request.response);
}

async function startPython() {
  const { loadPyodide } = await import(`${RUNTIME}pyodide.mjs`);
  const loading = loadPyodide({ env: { BLACKJACK_HOME: HOME } });
  [python] = await Promise.all([loading, download("msgspec.zip"), download("solved.pickle")]);
  python.globals.set("archive", archive);
  python.runPython(UNPACK_ON_IMPORT);
  code = python.pyimport("blackjack.pocket.device");
}

/** Copy the save from the browser's storage, or to it. Resolves to whether that worked. */
function sync({ isReading = false } = {}) {
  const copying = new Promise((done) => python.FS.syncfs(isReading, done));
  return copying.then(
    (error) => !error,
    () => false,
  );
}

/** @param {unknown} method @param {string[]} values */
function call(method, ...values) {
  return JSON.parse(code.or_refusal(method, ...values));
}

/** Store the save, and only then let the reply be seen. @param {object} reply */
async function stored(reply) {
  const isStored = isStorageRead && (await sync());
  return { ...reply, trouble: isStored ? "" : NOT_STORED };
}

/** Commands are made one at a time, each with its storing. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {() => object} change */
function inTurn(change) {
  const made = queue.then(() => stored(change()));
  queue = made.catch(() => {});
  return made;
}

/** @type {Record<string, (given: any) => unknown>} */
const TASKS = {
  async openRoom() {
    await startPython();
    python.FS.mkdir(HOME);
    python.FS.mount(python.FS.filesystems.IDBFS, {}, HOME);
    isStorageRead = await sync({ isReading: true });
    python.FS.writeFile("/tmp/solved", archives.get("solved.pickle"));
    device = code.Device(python.pyimport("pathlib").Path("/tmp/solved"));
    numpyFetched = download("numpy.zip").catch(() => {}); // Its import will try again.
    return inTurn(() => call(device.table));
  },
  send: (command) => inTurn(() => call(device.send, JSON.stringify(command))),
  async ask(query) {
    if (!NEEDS_NO_NUMPY.test(query.type)) await numpyFetched;
    await queue;
    return call(device.ask, JSON.stringify(query));
  },
  async saveFile() {
    await queue;
    if (python.FS.analyzePath(SCRATCH).exists) python.FS.unlink(SCRATCH);
    const reply = call(device.copy_save, SCRATCH);
    return reply.refusal ? reply : { answer: python.FS.readFile(SCRATCH) };
  },
  loadFile: (bytes) =>
    inTurn(() => {
      python.FS.writeFile(SCRATCH, bytes);
      return call(device.load, SCRATCH);
    }),
  hasReplaced: () => ({ answer: python.FS.analyzePath(REPLACED).exists }),
  restoreReplaced: () => inTurn(() => call(device.load, REPLACED)),

  async openSolver() {
    await Promise.all([startPython(), download("numpy.zip")]);
    python.pyimport("blackjack.coach.advice");
    return {};
  },
  solve: (job) => call(code.solve, job),
};

addEventListener("message", async ({ data: { task, given }, ports: [port] }) => {
  try {
    port.postMessage(await TASKS[task](given));
  } catch (error) {
    console.error(error);
    const cause =
      String(error)
        .split("\n")
        .filter((line) => /^\S*(Error|Exception)\b/.test(line))
        .at(-1) ?? String(error);
    const isNetwork = error instanceof TypeError || cause.includes(NOT_DOWNLOADED);
    port.postMessage({ refusal: isNetwork ? NOT_DOWNLOADED : `Blackjack cannot go on. ${cause}` });
  }
});
