// The one place from which a screen reader is told anything, so that nothing is said twice.

import { byId, make } from "./dom.js";

const LINES_KEPT = 40;
/** @type {Map<string, string>} */
const lastSaid = new Map();

/** @param {string} words */
export function say(words) {
  const log = byId("spoken");
  if (words.trim()) log.append(make("p", "", words.trim()));
  while (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}

/**
 * Say something that stays on the screen, unless it was the last thing said on its topic.
 * @param {string} topic
 * @param {string} words
 */
export function sayIfNew(topic, words) {
  if (lastSaid.get(topic) !== words) say(words);
  lastSaid.set(topic, words);
}
