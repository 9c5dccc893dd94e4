// The seat's token, and every request to the host.

import { recall, remember } from "./memory.js";

const TABLE = new URL("..", import.meta.url);
const TOKEN_KEY = `token ${TABLE.pathname}`;
const REPLY_MS = 6000;
const WATCH_MS = 25000; // The host answers a watch within 20 seconds.
const RETRY_MS = 1000;
const HOST_IS_GONE = "The host cannot be reached. Your seat is kept. Trying again…";

let watching = new AbortController();

/** The host has answered, and said no. */
export class Refusal extends Error {
  status = 0;
}

/**
 * @param {string} path
 * @param {{body?: object, patience?: number, signal?: AbortSignal}} options
 */
async function ask(path, { body, patience = REPLY_MS, signal } = {}) {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, patience);
  signal?.addEventListener("abort", abort);
  try {
    const reply = await fetch(new URL(path, TABLE), {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${recall(TOKEN_KEY)}` },
      body: body && JSON.stringify(body),
      signal: request.signal,
      cache: "no-store", // Or Chrome holds a second tab's watch until the first tab's has ended.
    });
    const answer = await reply.json();
    if (!reply.ok) throw Object.assign(new Refusal(answer.error), { status: reply.status });
    return answer;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/** @param {string} name */
export async function join(name) {
  remember(TOKEN_KEY, (await ask("join", { body: { name } })).token);
}

/**
 * @param {Command} command
 * @param {string} ticket
 * @returns {Promise<{error: string | null, ticket: string}>}
 */
export function press(command, ticket) {
  return ask("press", { body: { line: JSON.stringify(command), ticket } });
}

/** @returns {Promise<Panel>} */
export function hint() {
  return ask("hint");
}

/**
 * Follow the table, in place of any earlier call. It starts from the whole state, and does so
 * again after any failure, since a restarted host counts its versions afresh.
 * @param {object} listener
 * @param {(update: Update, isWhole: boolean) => void} listener.changed
 * @param {(reason: string) => void} listener.cutOff
 * @param {() => void} listener.unseated
 */
export async function watch({ changed, cutOff, unseated }) {
  watching.abort();
  watching = new AbortController();
  const { signal } = watching;
  /** @type {Update | null} */
  let update = null;
  while (!signal.aborted) {
    if (!recall(TOKEN_KEY)) return unseated();
    const isWhole = !update;
    try {
      update = await (update
        ? ask(`watch?after=${update.version}`, { patience: WATCH_MS, signal })
        : ask("watch", { signal }));
    } catch (error) {
      update = null;
      if (signal.aborted) return;
      if (error instanceof Refusal && error.status === 401) {
        remember(TOKEN_KEY, "");
      } else {
        cutOff(error instanceof Refusal ? error.message : HOST_IS_GONE);
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
    if (update && !signal.aborted) changed(update, isWhole);
  }
}
