// Shows what the host sends, a frame at a time, and passes on what the player presses.

import { hint, join, press, Refusal, watch } from "./connection.js";
import { drawClock, drawControls, isLive, rowsOf, setClock, setLive } from "./controls.js";
import { byId, dialog, make, write } from "./dom.js";
import { recall, remember } from "./memory.js";
import { loadDeck } from "./pieces.js";
import { callToTurn, isMuted, play, toggleMute, unlock } from "./sound.js";
import { drawTable, moveCard } from "./table.js";

const SLIDE_MS = 320;
const BRISK_SLIDE_MS = 170;
const PAUSE_MS = 300;
const LONG_QUEUE = 9;
const HOLD_MS = 450; // Longer than the gap in a double tap.
const PODIUM_MS = 2400; // Until table.css has shown the standings.
const NOTICE_MS = 4000;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const nameField = /** @type {HTMLInputElement} */ (byId("name"));

/** The newest word from the host. @type {Update | null} */
let latest = null;
/** What the buttons stand for. It trails `latest` while frames play. @type {Update | null} */
let shown = null;
/** @type {Frame[]} */
let frames = [];
let isPlaying = false;
let isCutOff = false;
/** The timer during which a press could only be the second half of a double tap. */
let hold = 0;
/** Presses go out one after another. */
let sending = Promise.resolve();
let unanswered = 0;
let notice = { words: "", isRefusal: false, timer: 0 };
/** @type {Panel | null} */
let coaching = null;

function connect() {
  watch({ changed, cutOff, unseated });
}

/**
 * @param {Update} update
 * @param {boolean} isWhole
 */
function changed(update, isWhole) {
  if (isWhole) frames = [];
  if (update.ticket !== latest?.ticket && update.screen.turn) holdButtons();
  if (update.ticket !== latest?.ticket && !notice.isRefusal) notice.words = "";
  if (update.version !== latest?.version && update.screen.notices.length) {
    tell(update.screen.notices.map(({ text }) => text).join(" "));
  }
  latest = update;
  isCutOff = false;
  write(byId("trouble"), "");
  byId("door").hidden = true;
  byId("game").hidden = false;
  loadDeck();
  setClock(update.screen.hosted?.clock);
  const onlyChips = update.frames.every((frame) => frame.event.kind === "stakes_set");
  if (stillness.matches || document.hidden || onlyChips) {
    play(update.frames.filter((frame) => frame.sound).at(-1)?.sound);
  } else {
    frames.push(...update.frames);
  }
  if (!isPlaying) playFrames();
}

/** @param {string} reason */
function cutOff(reason) {
  isCutOff = true;
  write(byId("trouble"), reason);
  setClock(null);
  drawChoices();
}

function unseated() {
  if (latest) write(byId("refusal"), "You no longer have a seat at this table.");
  latest = shown = null;
  frames = [];
  for (const each of document.querySelectorAll("dialog")) each.close();
  write(byId("trouble"), "");
  byId("game").hidden = true;
  byId("door").hidden = false;
  nameField.value ||= recall("name");
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resume) => setTimeout(resume, ms));
}

async function playFrames() {
  const duration = frames.length > LONG_QUEUE ? BRISK_SLIDE_MS : SLIDE_MS;
  isPlaying = true;
  if (frames.length) drawChoices();
  for (let frame = frames.shift(); frame; frame = frames.shift()) {
    if (frame.waits) await pause(PAUSE_MS);
    if (!latest) break;
    drawTable(frame.screen, latest.you);
    play(frame.sound);
    if (moveCard(frame, duration)) await pause(duration);
    if (frame.event.kind === "side_bet_settled" && frame.sound) await pause(2 * PAUSE_MS);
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
  if (update.ticket !== before?.ticket || !screen.gives_hints) consultCoach();
  drawTable(screen, update.you);
  drawChoices();
  write(byId("alert-text"), screen.question?.text ?? "");
  write(byId("alert-result"), screen.banner?.text ?? "");
  if (!screen.question) dialog("alert").close();
  else if (!dialog("alert").open) dialog("alert").showModal();
}

/** A chime and a buzz, and for a silenced phone, words across the felt. @param {TableScreen} screen */
function announceTurn(screen) {
  callToTurn();
  if (screen.seats.length === 1) return;
  byId("call").replaceChildren(make("b", "", screen.hosted?.status ?? ""));
}

/** When this changes, some button has taken another's place. @param {TableScreen} screen */
function layoutOf(screen) {
  return String([
    rowsOf(screen),
    Boolean(screen.rack),
    screen.main_button?.is_live,
    screen.question?.text,
  ]);
}

/** Whether a hand waits for this player. @param {TableScreen} screen */
function isAsked(screen) {
  return Boolean(screen.turn && screen.actions.length);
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
  const { screen } = shown;
  const status = screen.hosted?.status ?? "";
  const isCurrent = !isPlaying && !isCutOff;
  const canEdit = isCurrent && !hold;
  const canDecide = canEdit && !unanswered;
  drawControls(screen, { canEdit, canDecide, best: coaching?.best ?? undefined });
  setLive(byId("ok"), canDecide);
  write(byId("status"), isCurrent ? status : "");
  const isYourTurn = isCurrent && isAsked(screen);
  byId("game").classList.toggle("asked", isYourTurn);
  document.title = isYourTurn ? `${status} · Blackjack` : "Blackjack";
  byId("game").classList.toggle("cut-off", isCutOff);
  byId("coach").setAttribute("aria-pressed", String(wantsCoach()));
  byId("mute").setAttribute("aria-pressed", String(isMuted()));
  const own = screen.seats.find((seat) => seat.name === shown?.you);
  const idle = screen.banner ? own?.streak : screen.phase === "ready" && screen.match?.line;
  const said = [notice.words, screen.advisory, screen.phase !== "ready" && coaching?.brief]
    .filter(Boolean)
    .join(" ");
  write(byId("note"), isCurrent ? said || idle || "" : "");
  write(byId("after-match"), screen.advisory);
}

/** Say something for a few seconds. @param {string} words */
function tell(words, { isRefusal = false } = {}) {
  clearTimeout(notice.timer);
  const forget = () => {
    notice.words = "";
    drawChoices();
  };
  notice = { words, isRefusal, timer: setTimeout(forget, NOTICE_MS) };
}

function wantsCoach() {
  return recall("coach") === "true";
}

async function consultCoach() {
  coaching = null;
  if (!shown?.screen.gives_hints || !wantsCoach()) return;
  const { ticket } = shown;
  const answer = await hint().catch(() => null);
  if (ticket === shown?.ticket && wantsCoach()) coaching = answer;
  drawChoices();
}

/** Send after any earlier press has been answered. @param {() => Promise<string | null>} request */
function send(request) {
  unanswered += 1;
  sending = sending.then(async () => {
    try {
      const error = isCutOff ? null : await request();
      if (error) tell(error, { isRefusal: true });
    } catch (error) {
      const reason = error instanceof Refusal ? error.message : "The host did not answer that.";
      tell(reason, { isRefusal: true });
      connect();
    }
    unanswered -= 1;
    drawChoices();
  });
  drawChoices();
}

/**
 * A move goes with the ticket of the screen on which it was chosen, and so counts only once.
 * @param {string} line
 * @param {Update | null} seen
 */
function decide(line, seen) {
  if (!seen) return;
  holdButtons();
  send(async () => (await press(line, seen.ticket)).error);
}

/**
 * A change to the stake spends no ticket, so chips can be tapped faster than the screen follows.
 * @param {Command} command
 * @param {Update} seen
 */
function edit(command, seen) {
  send(async () => (await press(command, seen.ticket)).error);
}

byId("controls").addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button || !shown || !isLive(button)) return;
  if (button.dataset.money) edit({ type: "Chip", money: Number(button.dataset.money) }, shown);
  else if (button.dataset.edit) edit(button.dataset.edit, shown);
  else if (button.dataset.move) decide(button.dataset.move, shown);
  else if (button.id === "main") decide("go", shown);
});

byId("door").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!isLive(byId("join"))) return;
  setLive(byId("join"), false);
  try {
    await join(nameField.value);
    remember("name", nameField.value);
    write(byId("refusal"), "");
    nameField.blur();
    byId("door").hidden = true;
    holdButtons();
    connect();
  } catch (error) {
    const reason = error instanceof Refusal ? error.message : "The host cannot be reached.";
    write(byId("refusal"), reason);
  }
  setLive(byId("join"), true);
});

byId("coach").addEventListener("click", () => {
  remember("coach", String(!wantsCoach()));
  consultCoach();
  drawChoices();
});
byId("mute").addEventListener("click", () => {
  toggleMute();
  drawChoices();
});
byId("felt").addEventListener("click", ({ target }) => {
  const circle = target instanceof Element && target.closest(".circle");
  const line = circle instanceof HTMLElement && circle.dataset.circle;
  if (line && shown) edit(JSON.parse(line), shown);
  frames = frames.filter((frame) => frame.event.kind === "round_settled"); // Skip to the end.
});
byId("label").addEventListener("click", () => dialog("menu").showModal());
byId("ask-to-leave").addEventListener("click", () => dialog("leaving").showModal());
byId("leave").addEventListener("click", () => decide("leave", latest));
byId("ok").addEventListener("click", () => isLive(byId("ok")) && decide("ok", shown));
byId("alert").addEventListener("cancel", (event) => {
  event.preventDefault();
  byId("ok").click();
});

document.addEventListener("click", unlock);
document.addEventListener("touchstart", () => {}); // Without one, Safari draws no `:active`.
document.addEventListener("visibilitychange", () => document.hidden || connect());
for (const name of ["pageshow", "online", "offline"]) addEventListener(name, connect);
setInterval(drawClock, 250);
