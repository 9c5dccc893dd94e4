// Cards and chips.

import { drawEach, make, part, write } from "./dom.js";

const CHIP = 100;
const TALLEST_PILE = 7;
const DENOMINATIONS = [1e6, 1e3, 1]
  .flatMap((scale) => [500, 100, 25, 5, 1].map((chips) => chips * scale * CHIP))
  .concat(CHIP / 2, CHIP / 10);
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
const RANKS = { A: "ace", J: "jack", Q: "queen", K: "king" };
/** @type {HTMLImageElement[]} */
const deck = [];

/** `1,000` or `107.50`. @param {number} money */
export function amount(money) {
  return (money / CHIP).toLocaleString("en-US", { minimumFractionDigits: money % CHIP ? 2 : 0 });
}

/** `+90` or `−7.50`. @param {number} money */
export function gain(money) {
  return money ? `${money > 0 ? "+" : "−"}${amount(Math.abs(money))}` : "";
}

/** @param {string} code */
function cardName(code) {
  const rank = code.slice(0, -1);
  return `${RANKS[rank] ?? rank} of ${SUITS[code.slice(-1)]}`;
}

/** @param {string | null} code */
function picture(code) {
  const file = code ? cardName(code).replaceAll(" ", "_") : "back";
  return new URL(`../cards/${file}.svg`, import.meta.url).href;
}

/** Fetch every picture once, so that no card is dealt blank. */
export function loadDeck() {
  if (deck.length) return;
  for (const rank of "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ")) {
    for (const suit in SUITS) deck.push(Object.assign(new Image(), { src: picture(rank + suit) }));
  }
}

/**
 * @param {HTMLElement} row
 * @param {(string | null)[]} codes
 */
export function drawCards(row, codes) {
  const create = () => make("span", "slot", make("span", "card", make("img", "")));
  drawEach(row, codes, create, (slot, code) => {
    const face = /** @type {HTMLImageElement} */ (part(slot, "img"));
    if (face.src !== picture(code)) face.src = picture(code);
    face.alt = code ? cardName(code) : "face-down card";
  });
}

/**
 * @param {HTMLElement} chip
 * @param {number} money
 */
export function drawChip(chip, money) {
  const chips = money / CHIP;
  chip.dataset.chips = String(chips);
  chip.dataset.face =
    chips >= 1e6 ? `${chips / 1e6}M` : chips >= 1e3 ? `${chips / 1e3}k` : String(chips);
}

/** A place on the felt for a stake. @param {string} className */
export function makeCircle(className, tag = "span") {
  const pile = make("span", "pile");
  pile.setAttribute("aria-hidden", "true");
  return make(tag, `circle ${className}`, pile, make("span", "sum"));
}

/**
 * The fewest chips that add up to the money, and the words beside them.
 * @param {HTMLElement} circle
 * @param {number} money
 */
export function drawCircle(circle, money, words = money ? amount(money) : "") {
  const chips = [];
  let left = money;
  for (const value of DENOMINATIONS) {
    for (; left >= value && chips.length < TALLEST_PILE; left -= value) chips.push(value);
  }
  const create = () => make("i", "chip");
  drawEach(part(circle, ".pile"), chips, create, (chip, value, height) => {
    drawChip(chip, value);
    chip.style.setProperty("--height", String(height));
  });
  write(part(circle, ".sum"), words);
}
