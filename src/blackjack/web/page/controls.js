// The buttons under the thumb, and the clock above them.

import { byId, drawEach, make, write } from "./dom.js";
import { amount, drawChip } from "./pieces.js";

const ROWS = ["rack", "extras", "insurance", "go", "moves"];
const HURRY_SECONDS = 8;
/** @type {{ends: number, seconds: number} | null} */
let clock = null;

let hasHadFocus = false;
document.addEventListener("focusin", () => {
  hasHadFocus = true;
});

/** @param {string} selector */
function buttons(selector) {
  return /** @type {NodeListOf<HTMLElement>} */ (byId("controls").querySelectorAll(selector));
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} button
 * @param {boolean} isLive
 */
export function setLive(button, isLive) {
  button.setAttribute("aria-disabled", String(!isLive));
}

/** @param {HTMLElement} button */
export function isLive(button) {
  return button.getAttribute("aria-disabled") !== "true";
}

/** The rows of buttons that this screen has. @param {TableScreen} screen */
export function rowsOf(screen) {
  if (screen.phase === "insurance" && screen.actions.length) return ["insurance", "moves"];
  const hasExtras = [...buttons("#extras button")].some(({ dataset }) =>
    screen.moves.includes(dataset.move ?? ""),
  );
  if (screen.turn && (screen.betting || hasExtras)) return ["extras", "moves"];
  return screen.betting || screen.is_practice ? ["rack", "go"] : ["go", "moves"];
}

/**
 * @param {TableScreen} screen
 * @param {{canEdit: boolean, canDecide: boolean, best?: string}} now
 */
export function drawControls(screen, { canEdit, canDecide, best }) {
  const { rack, main_button: main } = screen;
  const rows = rowsOf(screen);
  for (const row of ROWS) byId(row).hidden = !rows.includes(row);
  for (const button of buttons("[data-move]")) {
    const move = button.dataset.move ?? "";
    button.hidden = button.parentElement === byId("extras") && !screen.moves.includes(move);
    button.classList.toggle("best", move === best);
    setLive(button, canDecide && screen.actions.includes(move));
  }
  for (const button of buttons("[data-edit]")) {
    button.hidden = !rack;
    setLive(button, canEdit && Boolean(rack?.edits.includes(button.dataset.edit ?? "")));
  }
  const create = () => make("button", "chip");
  drawEach(byId("rack"), rack?.chips ?? [], create, (chip, money) => {
    drawChip(chip, money);
    chip.dataset.money = String(money);
    chip.setAttribute("aria-label", `Add ${amount(money)}`);
    setLive(chip, canEdit && money <= (rack?.spare ?? 0));
  });
  write(byId("most"), rack?.most_label ?? "");
  write(byId("insure"), screen.insure_label);
  byId("main").hidden = !main && screen.is_practice;
  write(byId("main"), main?.label ?? "");
  byId("main").dataset.key = main?.key.toLowerCase() ?? "";
  setLive(byId("main"), canDecide && Boolean(main?.is_live));
}

/** If the button with the focus has gone, the first that is left takes it. */
export function keepFocus() {
  const focused = document.activeElement;
  const isKept =
    focused instanceof HTMLElement && focused !== document.body && focused.offsetParent;
  if (isKept || !hasHadFocus || byId("game").hidden || document.querySelector("dialog[open]"))
    return;
  const left = [...buttons("#main, #insure, [data-move=hit]")].find((each) => each.offsetParent);
  left?.focus({ preventScroll: true });
}

/** @param {Clock | null | undefined} given */
export function setClock(given) {
  clock = given
    ? { ends: performance.now() + 1000 * given.seconds_left, seconds: given.seconds }
    : null;
  drawClock();
}

export function drawClock() {
  const left = clock
    ? Math.min(clock.seconds, Math.max(0, clock.ends - performance.now()) / 1000)
    : 0;
  byId("clock").hidden = !clock;
  byId("clock-bar").style.transform = `scaleX(${clock ? left / clock.seconds : 1})`;
  byId("controls").classList.toggle("hurry", Boolean(clock) && left < HURRY_SECONDS);
  write(byId("seconds"), clock ? String(Math.ceil(left)) : "");
}
