// Shows what a room sends, a frame at a time, and passes on what the player presses.
// The room is reached through a `Link`: to a host over the network, or to the pocket app's worker.

import {
  drawClock,
  drawControls,
  isLive,
  keepFocus,
  rowsOf,
  setClock,
  setLive,
} from "./controls.js";
import { byId, make, write } from "./dom.js";
import { loadDeck } from "./pieces.js";
import { drawQuestion, onAnswer } from "./question.js";
import { callToTurn, play, setSound, unlock } from "./sound.js";
import { say, sayIfNew } from "./speech.js";
import { drawTable, moveCard, ownSeat } from "./table.js";

const SLIDE_MS = 320;
const BRISK_SLIDE_MS = 170;
const PAUSE_MS = 300;
/** @type {Record<string, number>} */
const PACES = { slow: 1.8, normal: 1, fast: 0.5 };
const LONG_QUEUE = 9;
const HOLD_MS = 450; // Longer than the gap in a double tap.
const PODIUM_MS = 2400; // Until table.css has shown the standings.
const NOTICE_MS = 4000;
/** @type {Record<string, string>} */
const EDIT_KEYS = {
  backspace: "rub_out",
  arrowleft: "left",
  arrowright: "right",
  arrowup: "next_circle",
  arrowdown: "next_circle",
  "+": "add_hand",
};
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Link} */
let link;
/** The newest word from the room. @type {Update | null} */
let latest = null;
/** What the buttons stand for. It trails `latest` while frames play. @type {Update | null} */
let shown = null;
/** @type {Frame[]} */
let frames = [];
let isPlaying = false;
let isCutOff = false;
/** The timer during which a press could only be the second half of a double tap. */
let hold = 0;
/** The timer after which a drill goes on by itself. */
let goingOn = 0;
/** Presses go out one after another. */
let sending = Promise.resolve();
let unanswered = 0;
let notice = { words: "", isRefusal: false, timer: 0 };
/** @type {Panel | null} */
let coaching = null;

/** @param {Link} given */
export function useLink(given) {
  link = given;
}

export function coachsPanel() {
  return coaching;
}

/**
 * The room has changed. A whole update follows no earlier one, so it is described in full.
 * @param {Update} update
 * @param {boolean} isWhole
 */
export function changed(update, isWhole) {
  const { screen } = update;
  if (isWhole) frames = [];
  if (screen.hosted && !latest) holdButtons(); // The table has come to lie where the door was.
  if (screen.hosted && update.ticket !== latest?.ticket && screen.turn) holdButtons();
  if (update.ticket !== latest?.ticket && !notice.isRefusal) notice.words = "";
  if (update.version !== latest?.version && screen.notices.length) {
    tell(screen.notices.map(({ text }) => text).join(" "));
  }
  if (screen.in_words !== latest?.screen.in_words && !update.frames.length) say(screen.in_words);
  for (const frame of update.frames) say(frame.spoken);
  latest = update;
  isCutOff = false;
  clearTimeout(goingOn);
  setClock(screen.hosted?.clock);
  const onlyChips = update.frames.every((frame) => frame.event.kind === "stakes_set");
  if (stillness.matches || !link.choices().motion || document.hidden || onlyChips) {
    play(update.frames.filter((frame) => frame.sound).at(-1)?.sound);
  } else {
    frames.push(...update.frames);
  }
  if (!isPlaying) playFrames();
}

/** The room cannot be reached for now. */
export function cutOff() {
  isCutOff = true;
  setClock(null);
  drawChoices();
}

/** The player has no seat any more. Returns whether they had one. */
export function forgetTable() {
  const hadOne = Boolean(latest);
  latest = shown = null;
  frames = [];
  return hadOne;
}

/** Draw the table again, as when it comes back into view or a setting has changed. */
export function redraw() {
  if (!latest || isPlaying) return;
  shown = null;
  show(latest);
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resume) => setTimeout(resume, ms));
}

async function playFrames() {
  const pace = PACES[link.choices().speed];
  const duration = pace * (frames.length > LONG_QUEUE ? BRISK_SLIDE_MS : SLIDE_MS);
  isPlaying = true;
  if (frames.length) drawChoices();
  for (let frame = frames.shift(); frame; frame = frames.shift()) {
    if (frame.waits) await pause(pace * PAUSE_MS);
    if (!latest) break;
    drawTable(frame.screen, latest.you);
    play(frame.sound);
    if (moveCard(frame, duration)) await pause(duration);
    const isSideWin = frame.event.kind === "side_bet_settled" && frame.sound;
    const isHandover = frame.screen.turn && frame.screen.banner;
    if (isSideWin || isHandover) await pause(pace * (isHandover ? 4 : 2) * PAUSE_MS);
  }
  isPlaying = false;
  if (latest) show(latest);
}

/** @param {Update} update */
function show(update) {
  const before = shown;
  const { screen } = update;
  shown = update;
  if (before && layoutOf(before.screen) !== layoutOf(screen)) holdButtons();
  if (screen.match?.over && before && !before.screen.match?.over) holdButtons(PODIUM_MS);
  if (isAsked(screen) && !(before && isAsked(before.screen))) announceTurn(screen);
  if (update.ticket !== before?.ticket || !screen.hosted || !screen.gives_hints) consultCoach();
  drawTable(screen, update.you);
  if (!byId("game").hidden) drawQuestion(screen);
  drawChoices();
  const { page } = screen;
  sayIfNew("lesson", page ? `${page.text} ${page.correction} ${page.rule}` : "");
  sayIfNew("advisory", screen.advisory);
  clearTimeout(goingOn);
  if (!byId("game").hidden) {
    if (screen.goes_on_in) goingOn = setTimeout(() => send("go"), 1000 * screen.goes_on_in);
    link.shown?.(screen);
  }
  keepFocus();
  loadDeck();
}

/** A chime and a buzz, and for a silenced phone, words across the felt. @param {TableScreen} screen */
function announceTurn({ hosted, seats }) {
  if (!hosted) return;
  callToTurn();
  if (seats.length > 1) byId("call").replaceChildren(make("b", "", hosted.status));
}

/** When this changes, some button has taken another's place. @param {TableScreen} screen */
function layoutOf(screen) {
  const { rack, main_button, question } = screen;
  return String([rowsOf(screen), Boolean(rack), main_button?.is_live, question?.text]);
}

/** Whether a hosted table waits for this player's move. @param {TableScreen} screen */
function isAsked(screen) {
  return Boolean(screen.hosted && screen.turn && screen.actions.length);
}

function holdButtons(ms = HOLD_MS) {
  clearTimeout(hold);
  hold = setTimeout(() => {
    hold = 0;
    drawChoices();
  }, ms);
}

/** Draw all that depends on more than the screen: which buttons work, and what is being said. */
function drawChoices() {
  if (!shown) return;
  const { screen, you } = shown;
  const { sound, hints } = link.choices();
  const isCurrent = !isPlaying && !isCutOff;
  const canEdit = isCurrent && !hold;
  const isYourTurn = isCurrent && isAsked(screen);
  const status = screen.hosted?.status ?? "";
  const canDecide = canEdit && !unanswered;
  setSound(sound);
  for (const button of byId("alert").querySelectorAll("button")) setLive(button, canDecide);
  drawControls(screen, { canEdit, canDecide, best: coaching?.best ?? "" });
  write(byId("status"), isCurrent ? status : "");
  byId("game").classList.toggle("asked", isYourTurn);
  byId("game").classList.toggle("cut-off", isCutOff);
  if (screen.hosted) document.title = isYourTurn ? `${status} · Blackjack` : "Blackjack";
  // The plain game stays plain, until its player has asked for hints in the settings.
  byId("coach").hidden = !screen.gives_hints || (screen.has_headed_scores && !hints);
  byId("coach").setAttribute("aria-pressed", String(hints));
  byId("mute").setAttribute("aria-pressed", String(!sound));
  const advice = screen.phase === "ready" ? "" : coaching?.brief || coaching?.remark;
  byId("why").hidden = Boolean(screen.hosted) || !(advice && coaching?.moves.length);
  const streak = screen.seats[ownSeat(screen, you)]?.streak;
  const idle = screen.banner ? streak : screen.phase === "ready" && screen.match?.line;
  const said = [notice.words, screen.advisory, advice].filter(Boolean).join(" ");
  write(byId("note"), isCurrent ? said || idle || "" : "");
  write(byId("after-match"), screen.advisory);
  if (isCurrent) sayIfNew("coach", advice ?? "");
}

/** Say something for a few seconds. @param {string} words */
function tell(words, { isRefusal = false } = {}) {
  clearTimeout(notice.timer);
  const forget = () => {
    notice.words = "";
    drawChoices();
  };
  notice = { words, isRefusal, timer: setTimeout(forget, NOTICE_MS) };
  queueMicrotask(() => say(words)); // After the cards that it is about.
}

async function consultCoach() {
  const askedAt = shown;
  coaching = null;
  if (!askedAt?.screen.gives_hints) return;
  const answer = await link.coach().catch(() => null);
  const isStillAsked = askedAt.screen.hosted ? askedAt.ticket === shown?.ticket : askedAt === shown;
  if (isStillAsked) coaching = answer;
  drawChoices();
}

/**
 * Send after any earlier press has been answered. A command goes with the ticket of the screen on
 * which it was chosen, so that a move counts only once.
 * @param {Command} command
 */
function send(command, seen = shown) {
  unanswered += 1;
  sending = sending.then(async () => {
    const refusal = isCutOff || !seen ? null : await link.send(command, seen.ticket);
    if (refusal) tell(refusal, { isRefusal: true });
    unanswered -= 1;
    drawChoices();
  });
  drawChoices();
}

/** A move, which the second half of a double tap must not make again. @param {Command} command */
export function decide(command, seen = shown) {
  if (seen?.screen.moves.length) holdButtons(); // Cards to count are turned as fast as one likes.
  send(command, seen);
}

export function leave() {
  decide("leave", latest);
}

/** @param {"sound" | "hints"} choice */
async function toggle(choice) {
  await link.toggle(choice);
  consultCoach();
  drawChoices();
}

byId("controls").addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button || !isLive(button)) return;
  if (button.dataset.money) send({ type: "Chip", money: Number(button.dataset.money) });
  else if (button.dataset.edit) send(button.dataset.edit);
  else if (button.dataset.move) decide(button.dataset.move);
  else if (button.id === "main") decide("go");
});
byId("felt").addEventListener("click", ({ target }) => {
  const circle = target instanceof Element && target.closest('[data-circle]:not([data-circle=""])');
  if (circle instanceof HTMLElement && !isPlaying) send(JSON.parse(circle.dataset.circle ?? ""));
  frames = frames.filter((frame) => frame.event.kind === "round_settled"); // Skip to the end.
});
byId("coach").addEventListener("click", () => toggle("hints"));
byId("mute").addEventListener("click", () => toggle("sound"));
onAnswer((command) => isLive(byId("check")) && decide(command));

document.addEventListener("keydown", (event) => {
  const isBusy = byId("game").hidden || document.querySelector("dialog[open]");
  if (isBusy || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat) return event.preventDefault(); // A key that is held down plays once.
  const key = event.key.toLowerCase();
  const { rack } = shown?.screen ?? {};
  const buttons = [...byId("game").querySelectorAll("button")].filter((each) => each.offsetParent);
  const isOnButton = event.target instanceof HTMLButtonElement && isLive(event.target);
  if (key === "enter" && !isOnButton) byId("main").click();
  else if (rack && /^\d$/.test(key)) send({ type: "Digit", digit: Number(key) });
  else if (rack?.edits.includes(EDIT_KEYS[key])) send(EDIT_KEYS[key]);
  else buttons.find((button) => button.dataset.key === key)?.click();
});
for (const name of ["click", "keydown"]) document.addEventListener(name, unlock);
document.addEventListener("touchstart", () => {}); // Without one, Safari draws no `:active`.
setInterval(drawClock, 250);
