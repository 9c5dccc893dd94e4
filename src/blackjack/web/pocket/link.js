// The page's way to the pocket app's own room, which runs in worker.js.

import { recall, remember } from "../page/memory.js";

/**
 * @typedef {object} Listener
 * @property {(update: Update, isWhole: boolean) => void} changed
 * @property {(share: number) => void} progress
 * @property {(sentence: string) => void} trouble
 * @property {(takeOver: () => void) => void} elsewhere
 * @typedef {(task: string, given?: unknown) => Promise<any>} Caller
 */

const BUILD = import.meta.url.split("/").at(-3);
const LOCK = "blackjack";
const LOCK_WAIT_MS = 1000; // After a reload, the page before may still hold it for a moment.
const UPDATE_WAIT_MS = 1000;
/** Marks the ticket of a table that is shown before the save has been read. */
const EARLY = "early ";
const NOT_STARTED = "The download failed. Check the network, and then reload the page.";
const NOT_THAT_TABLE = "The saved table is not the one that was shown, so nothing was played.";
const MAY_BE_DROPPED =
  "Safari may forget your game after a week away. To keep it, add this page to your home screen " +
  "and play there.";

/** @type {Listener} */
let listener;
let version = 0;
let firstTicket = "";
let hasPressed = false;
let storageTrouble = "";
/** @type {Worker[]} */
const workers = [];
/** @type {(room: Promise<Caller>) => void} */
let roomIsOpening;
/** @type {Promise<Caller>} */
const room = new Promise((resolve) => {
  roomIsOpening = resolve;
});
room.catch(() => {}); // The listener is told of the trouble.
/** @type {Promise<Caller> | null} */
let solver = null;

/** Show the table, and open the save unless another tab has it. @param {Listener} given */
export async function start(given) {
  listener = given;
  if (document.documentElement.hasAttribute("data-unfit")) return; // needs.js has said why.
  await showEarlyTable().catch(() => listener.trouble(NOT_STARTED));
  try {
    await openIfFree();
    await new Promise((resume) => setTimeout(resume, LOCK_WAIT_MS));
    await openIfFree();
  } catch (error) {
    // A browser that refuses storage refuses locks too, and then there is no save to share.
    if (/** @type {Error} */ (error).name === "SecurityError") return roomIsOpening(openRoom());
  }
  for (const worker of workers) worker.terminate();
  listener.elsewhere(takeOver);
}

/** Resolves if another tab has the game. Otherwise it plays, and throws when one takes over. */
function openIfFree() {
  return navigator.locks.request(LOCK, { ifAvailable: true }, (lock) => {
    if (!lock) return;
    roomIsOpening(openRoom());
    return new Promise(() => {});
  });
}

/**
 * Make a move, and resolve to its refusal or null.
 * @param {Command} command
 * @param {string} ticket That of the table on which it was chosen.
 * @returns {Promise<string | null>}
 */
export async function send(command, ticket = "") {
  hasPressed = true;
  await room.catch(() => {});
  const isForAnother = firstTicket && ticket.startsWith(EARLY) && ticket !== EARLY + firstTicket;
  return isForAnother ? NOT_THAT_TABLE : change("send", command);
}

/** Resolve to a query's answer, or throw its refusal. @param {object} query */
export async function ask(query) {
  const reply = accepted(await (await room)("ask", query));
  if (!reply.job) return reply.answer;
  solver ??= openSolver();
  return accepted(await (await solver)("solve", reply.job)).answer;
}

/** The save, as the file that the desktop keeps. */
export async function saveFile() {
  const { answer } = accepted(await (await room)("saveFile"));
  return new Blob([answer], { type: "application/vnd.sqlite3" });
}

/** Play on this save, and resolve to its refusal or null. @param {Blob} file */
export async function loadFile(file) {
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? change("loadFile", new Uint8Array(bytes)) : "That file cannot be read.";
}

/** Whether there is a save that a loaded one has replaced. @returns {Promise<boolean>} */
export async function hasReplaced() {
  return (await (await room)("hasReplaced")).answer;
}

/** Exchange the save for the one that it replaced. */
export function restoreReplaced() {
  return change("restoreReplaced");
}

/** @param {any} reply */
function accepted(reply) {
  if (reply.refusal) throw new Error(reply.refusal);
  return reply;
}

/** @param {string} task @param {unknown} [given] @returns {Promise<string | null>} */
async function change(task, given) {
  const reply = await room.then(
    (call) => call(task, given),
    (error) => ({ refusal: error.message }),
  );
  if (reply.update) showStored(reply, task !== "send");
  return reply.refusal ?? null;
}

/** @param {Update} update @param {boolean} isWhole */
function show(update, isWhole) {
  version += 1;
  listener.changed({ ...update, version }, isWhole);
}

/** @param {{update: Update, trouble: string}} reply @param {boolean} isWhole */
function showStored({ update, trouble }, isWhole) {
  if (trouble !== storageTrouble) listener.trouble(trouble);
  storageTrouble = trouble;
  show(update, isWhole);
  if (trouble || update.screen.is_practice) return;
  const screen = { ...update.screen, notices: [], question: null, goes_on_in: 0 };
  remember("table", JSON.stringify({ build: BUILD, update: { ...update, frames: [], screen } }));
}

/** The table that the last visit left, if this build drew it, or else the one that comes first. */
async function showEarlyTable() {
  const last = JSON.parse(recall("table") || "{}");
  const first = new URL("../runtime/opening.json", import.meta.url);
  const { update } = last.build === BUILD ? last : await (await fetch(first)).json();
  show({ ...update, ticket: EARLY + update.ticket }, true);
}

/** Post a message, and resolve to the reply. @param {Worker | ServiceWorker} worker */
function exchange(worker, /** @type {unknown} */ message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

/**
 * Start a worker with its first task. Resolves to the reply, and the way to give it more.
 * @param {string} task
 * @param {(share: number) => void} progress
 * @returns {Promise<[any, Caller]>}
 */
async function startWorker(task, progress) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  workers.push(worker);
  /** @type {Caller} */
  const call = (task, given) => exchange(worker, { task, given });
  const reply = await new Promise((resolve) => {
    worker.onerror = () => resolve({ refusal: NOT_STARTED });
    worker.onmessage = ({ data }) => {
      if (data.failure) resolve({ refusal: data.failure });
      else progress(data.progress);
    };
    call(task).then(resolve);
  });
  worker.onmessage = null;
  if (reply.refusal) worker.terminate();
  return [accepted(reply), call];
}

async function openRoom() {
  listener.progress(0);
  const [reply, call] = await startWorker("openRoom", listener.progress).catch((error) => {
    listener.trouble(error.message);
    throw error;
  });
  if (!(reply.in_round || reply.trouble || hasPressed) && (await isUpdated())) {
    location.reload();
    await new Promise(() => {}); // No round may begin in a build that is on its way out.
  }
  firstTicket = reply.update.ticket;
  showStored(reply, true);
  listener.progress(1);
  if (!reply.trouble) keepForNextTime();
  return call;
}

async function openSolver() {
  try {
    return (await startWorker("openSolver", () => {}))[1];
  } catch (error) {
    solver = null; // The next query tries again.
    throw error;
  }
}

/** Let the service worker move on to a newer build, and resolve to whether it has. */
async function isUpdated() {
  const keeper = navigator.serviceWorker?.controller;
  const tooLate = new Promise((resolve) => setTimeout(resolve, UPDATE_WAIT_MS));
  return keeper && Promise.race([exchange(keeper, BUILD), tooLate]);
}

async function keepForNextTime() {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {}); // Next visit tries again.
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  const isSafariTab = "standalone" in navigator && !navigator.standalone;
  if (isKept || !isSafariTab || recall("warned")) return;
  remember("warned", "yes");
  listener.trouble(MAY_BE_DROPPED);
}

/** Stop the other tab, and open afresh on whatever it has stored. */
async function takeOver() {
  await navigator.locks.request(LOCK, { steal: true }, () => {});
  location.reload();
}
