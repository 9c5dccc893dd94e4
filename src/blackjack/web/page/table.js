// Draws a screen on the felt, and moves the card that a frame is about.

import { setLive } from "./controls.js";
import { byId, drawEach, make, part, write } from "./dom.js";
import { amount, drawCards, drawCircle, gain, makeCircle } from "./pieces.js";

/** @type {Hand} */
const NO_HAND = {
  cards: [],
  total: 0,
  bet: null,
  outcome: null,
  winnings: 0,
  busted: false,
  has_won: false,
  label: "",
  verdict: "",
};

/** The seat that is drawn large when several people share this device. */
let followed = 0;

/**
 * A guest's own seat, or else that of the person whose move or stake it last was.
 * @param {TableScreen} screen
 * @param {string} you
 */
export function ownSeat({ seats, focus }, you) {
  if (you) return seats.findIndex((seat) => seat.name === you);
  const isPerson = (/** @type {number} */ place) => seats[place]?.is_computer === false;
  if (focus && isPerson(focus[0])) followed = focus[0];
  if (!isPerson(followed)) followed = seats.findIndex((seat) => !seat.is_computer);
  return followed;
}

/**
 * @param {TableScreen} screen
 * @param {string} you
 */
export function drawTable(screen, you) {
  const cloth = byId("cloth");
  const ownPlace = ownSeat(screen, you);
  document.body.dataset.cloth = screen.cloth;
  byId("shoe").hidden = !screen.shoe_size;
  write(byId("count"), screen.shoe.count_lines.join("\n"));
  cloth.classList.toggle("practice", screen.is_practice);
  cloth.classList.toggle("no-dealer", !screen.dealer);
  cloth.dataset.phase = screen.phase;
  cloth.classList.toggle("for-chips", screen.betting);
  cloth.classList.toggle("alone", screen.seats.length === 1);
  cloth.classList.toggle("crowded", screen.seats.length > 4);
  cloth.style.setProperty("--others", String(Math.max(1, screen.seats.length - 1)));
  cloth.style.setProperty("--all-hands", String(screen.seats.flatMap(handsOf).length));
  write(byId("cards-left"), screen.shoe.caption);
  write(byId("print-head"), screen.felt[0]);
  write(byId("print-small"), screen.felt[1]);
  write(byId("prompt"), screen.prompt);
  drawEach(byId("dealer"), screen.dealer ? [screen.dealer] : [], makeHand, (element, hand) => {
    drawHand(element, hand, "Dealer");
  });
  drawEach(byId("seats"), screen.seats, makeSeat, (element, _seat, place) => {
    element.classList.toggle("own", place === ownPlace);
    drawSeat(element, screen, place, place === ownPlace);
  });
  drawPayTable(screen);
  drawResult(screen);
  drawMatch(screen, you);
  drawLesson(screen);

  const own = screen.seats[ownPlace];
  write(byId("you"), own?.name ?? you);
  write(byId("balance"), screen.betting ? amount(own?.bankroll ?? 0) : (own?.tally ?? ""));
  byId("balance").classList.toggle("tally", !screen.betting);
  byId("kept").hidden = !screen.betting;
}

/** A seat with no cards still has its place on the felt. @param {Seat} seat */
function handsOf(seat) {
  return seat.hands.length ? seat.hands : [NO_HAND];
}

/**
 * The command that lights one of a seat's circles.
 * @param {number} seat
 * @param {string} side
 */
function choose(seat, side) {
  return { type: "Choose", seat, side };
}

function makeHand() {
  const score = make("p", "score", make("span", "whose"), make("b", "total"));
  const stakes = make("div", "stakes", makeCircle("main"), make("span", "sides"));
  return make("div", "hand", make("div", "cards"), score, stakes);
}

function makeSeat() {
  const plate = make("p", "plate", make("bdi", "name"), make("b", "bankroll"));
  const notes = [make("p", "side-total"), make("p", "state")];
  return make("section", "seat", make("div", "hands"), plate, ...notes);
}

/**
 * @param {HTMLElement} element
 * @param {Hand} hand
 * @param {string} whose
 */
function drawHand(element, hand, whose) {
  element.dataset.outcome = hand.has_won && hand.outcome === "push" ? "win" : (hand.outcome ?? "");
  element.classList.toggle("empty", !hand.cards.length);
  drawCards(part(element, ".cards"), hand.cards);
  write(part(element, ".whose"), whose);
  write(part(element, ".total"), hand.label || String(hand.total));
  part(element, ".score").dataset.number = String(hand.total); // For where words do not fit.
  part(element, ".total").classList.toggle("wordy", hand.label.length > 2);
  element.classList.toggle("busted", hand.busted);
}

/**
 * @param {HTMLElement} element
 * @param {TableScreen} screen
 * @param {number} place
 * @param {boolean} isOwn
 */
function drawSeat(element, screen, place, isOwn) {
  const seat = screen.seats[place];
  const hands = handsOf(seat);
  const isOnTurn = screen.turn?.[0] === place;
  const whose = screen.is_alone || screen.hosted ? "You" : seat.name;
  const fromCentre = (2 * place + 1) / screen.seats.length - 1;
  element.setAttribute("aria-label", seat.name);
  element.dataset.status = seat.status;
  element.dataset.circle = screen.rack && !isOwn ? JSON.stringify(choose(place, "")) : "";
  element.classList.toggle("lit", isOnTurn);
  element.classList.toggle("split", hands.length > 1);
  element.style.setProperty("--hands", String(hands.length));
  element.style.setProperty("--rise", String(fromCentre ** 2));
  drawEach(part(element, ".hands"), hands, makeHand, (spot, hand, number) => {
    spot.classList.toggle("lit", isOnTurn && screen.turn?.[1] === number);
    drawHand(spot, hand, isOwn && !screen.betting && hands.length === 1 ? whose : "");
    const waiting = screen.phase === "ready" ? (seat.stake ?? 0) : 0;
    const onFelt = (hand.bet ?? waiting) + (hand.outcome ? hand.winnings : 0);
    drawCircle(part(spot, ".main"), onFelt, hand.verdict || undefined);
    part(spot, ".main").dataset.circle =
      isOwn && screen.side ? JSON.stringify(choose(place, "")) : "";
    const sides = number ? [] : sideStakes(screen, seat, isOwn);
    drawSideStakes(part(spot, ".sides"), sides, screen, place);
  });
  write(part(element, ".name"), seat.name);
  element.classList.toggle("computer", seat.is_computer);
  part(element, ".plate").dataset.number = String(place + 1);
  write(part(element, ".side-total"), sideTotal(seat));
  write(part(element, ".bankroll"), seat.bankroll === null ? "" : amount(seat.bankroll));
  const outcome = screen.betting ? gain(seat.net) : hands[0].verdict;
  write(part(element, ".state"), seat.status || (screen.phase === "over" ? outcome : ""));
}

/**
 * The stakes beside a seat's main one. Empty circles show only while chips can be put in them.
 * @param {TableScreen} screen
 * @param {Seat} seat
 * @param {boolean} isOwn
 */
function sideStakes(screen, seat, isOwn) {
  const bets = seat.side_bets
    .filter(({ stake }) => (isOwn && screen.rack) || (stake && seat.stake))
    .map(({ key, stake, net }) => {
      const name = screen.pay_tables.find((each) => each.key === key)?.short;
      const sum = net ? gain(net) : stake ? amount(stake) : "";
      return {
        key: isOwn ? key : "",
        money: stake + (net ?? 0),
        net,
        words: `${name} ${sum}`.trim(),
      };
    });
  const money = seat.insurance_on_felt;
  return money ? [...bets, { key: "", money, net: 0, words: `Insured ${amount(money)}` }] : bets;
}

/** All of a seat's side bets in one line, for where their circles do not fit. @param {Seat} seat */
function sideTotal({ side_bets, stake }) {
  const staked = side_bets.reduce((sum, bet) => sum + bet.stake, 0);
  const net = side_bets.reduce((sum, bet) => sum + (bet.net ?? 0), 0);
  return stake && staked ? `Side ${gain(net) || amount(staked)}` : "";
}

/**
 * A tap lights a circle, and another goes back to the main one.
 * @param {HTMLElement} element
 * @param {ReturnType<typeof sideStakes>} stakes
 * @param {TableScreen} screen
 * @param {number} place
 */
function drawSideStakes(element, stakes, screen, place) {
  const create = () => makeCircle("side", "button");
  drawEach(element, stakes, create, (circle, { key, money, net, words }) => {
    const isOpen = Boolean(key && screen.rack);
    const isLit = isOpen && key === screen.side;
    drawCircle(circle, money, words);
    circle.dataset.circle = isOpen ? JSON.stringify(choose(place, isLit ? "" : key)) : "";
    circle.dataset.sign = String(Math.sign(net ?? 0));
    circle.setAttribute("aria-label", words);
    circle.setAttribute("aria-pressed", String(isLit));
    setLive(circle, isOpen);
  });
}

/** @param {TableScreen} screen */
function drawLesson({ page }) {
  byId("lesson").hidden = !page;
  byId("cloth").classList.toggle("teaching", Boolean(page));
  write(byId("lesson-place"), page?.place ?? "");
  write(byId("chapter"), page?.title ?? "");
  write(byId("lesson-text"), page?.text ?? "");
  write(byId("correction"), page?.correction ?? "");
  write(byId("lesson-rule"), page?.rule ?? "");
}

/** @param {TableScreen} screen */
function drawPayTable({ pay_tables, side }) {
  const lit = pay_tables.find((each) => each.key === side);
  byId("pays").hidden = !lit;
  write(byId("pays-title"), lit?.title ?? "");
  const create = () => make("tr", "", make("th", ""), make("td", ""));
  drawEach(byId("pay-lines"), lit?.lines ?? [], create, (row, [line, odds]) => {
    write(part(row, "th"), line);
    write(part(row, "td"), `${odds} to 1`);
  });
}

/** @param {TableScreen} screen */
function drawResult({ banner: result }) {
  byId("result").hidden = !result;
  byId("felt").dataset.mood = result?.mood ?? "";
  write(byId("headline"), result?.headline ?? "");
  byId("headline").style.setProperty("--letters", String(result?.headline.length || 1));
  write(byId("detail"), result?.detail ?? "");
}

/**
 * @param {TableScreen} screen
 * @param {string} you
 */
function drawMatch({ match, banner: result, label, title, felt }, you) {
  write(byId("label"), label);
  write(byId("title"), match?.line ?? title);
  write(byId("about"), felt.filter(Boolean).join(" · "));
  byId("podium").hidden = !match?.over;
  write(byId("winner"), match?.line ?? "");
  write(byId("last-round"), result ? `Last round: ${result.headline}` : "");
  const create = () =>
    make("li", "", make("i", "place"), make("bdi", "name"), make("b", ""), make("small", ""));
  for (const list of [byId("standings"), byId("final")]) {
    drawEach(list, match?.standings ?? [], create, (row, standing) => {
      row.classList.toggle("own", standing.name === you);
      row.dataset.place = String(standing.place);
      write(part(row, ".place"), String(standing.place));
      write(part(row, ".name"), standing.name);
      write(part(row, "b"), amount(standing.bankroll));
      write(part(row, "small"), standing.note);
    });
  }
}

/**
 * Slide a dealt card from the shoe, or turn the hole card. Its frame is already drawn.
 * @param {Frame} frame
 * @param {number} duration
 * @returns {boolean} Whether anything moves.
 */
export function moveCard({ event }, duration) {
  if (event.kind !== "card_dealt" && event.kind !== "hole_card_turned") return false;
  const owner = event.seat === null ? byId("dealer") : byId("seats").children[event.seat];
  const hand = owner.querySelectorAll(".hand")[event.hand];
  const slot = event.kind === "card_dealt" ? ":last-child" : ":nth-child(2)";
  const card = part(hand, `.slot${slot} .card`);
  if (event.kind === "card_dealt") {
    const from = part(byId("shoe"), "img").getBoundingClientRect();
    const to = card.getBoundingClientRect();
    const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) rotate(-25deg) scale(0.6)`;
    card.animate({ transform: [start, "none"] }, { duration, easing: "ease-out" });
  }
  // The card's background is its back. The face and the new total wait until it is edge on.
  card.animate({ scale: ["1 1", "1 1", "0 1.08", "1 1"] }, duration);
  for (const late of [part(card, "img"), part(hand, ".total")]) {
    late.animate({ opacity: [0, 0, 1, 1], offset: [0, 0.66, 0.67, 1] }, duration);
  }
  return true;
}
