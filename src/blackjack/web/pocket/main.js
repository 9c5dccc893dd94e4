// The page as the pocket app: its own room in a worker, and the screens around the table.

import { byId, make, write } from "../page/dom.js";
import { changed, coachsPanel, redraw, useLink } from "../page/game.js";
import { recall, remember } from "../page/memory.js";
import * as room from "./link.js";
import { drawPanel, openSheet } from "./pages.js";
import { showReport } from "./report.js";
import { SCREENS } from "./screens.js";

const USUAL_CHOICES = { sound: true, motion: true, speed: "normal", hints: false, feedback: false };
/** A copy of the room's settings, so that the table can be drawn before Python has started. */
let choices = { ...USUAL_CHOICES, ...JSON.parse(recall("choices") || "{}") };

/** @type {TableScreen | null} */
let onShow = null;

const view = make("main", "view");
const tabs = make("nav", "");
const shell = make("div", "", view, tabs);
const loading = make("progress", "");
Object.assign(shell, { id: "shell", hidden: true });
Object.assign(tabs, { id: "tabs", ariaLabel: "Screens" });
Object.assign(loading, { id: "loading", ariaLabel: "Getting the game ready" });
document.body.append(shell, loading);

for (const [name, { title, icon }] of Object.entries(SCREENS)) {
  if (!icon) continue;
  const tab = Object.assign(make("a", "", title), { href: `#${name}` });
  tab.insertAdjacentHTML("afterbegin", `<svg viewBox="0 0 24 24" aria-hidden="true">${icon}</svg>`);
  tabs.append(tab);
}

async function learnChoices() {
  choices = (await room.ask({ type: "AskSettings" })).values;
  remember("choices", JSON.stringify(choices));
}

/** Show the screen that the address names, or else the table. */
async function route() {
  const name = location.hash.slice(1);
  const screen = Object.hasOwn(SCREENS, name) ? SCREENS[name] : null;
  document.querySelector("dialog.sheet:not(#elsewhere)")?.remove();
  byId("game").hidden = Boolean(screen);
  shell.hidden = !screen;
  document.title = screen ? `${screen.title} · Blackjack` : "Blackjack";
  if (!screen) return redraw();
  for (const tab of tabs.children) {
    tab.ariaCurrent = tab.getAttribute("href") === `#${screen.under ?? name}` ? "page" : null;
  }
  const heading = Object.assign(make("h1", "", screen.title), { tabIndex: -1 });
  const back = Object.assign(make("a", "to-table", "Game"), { href: "#" });
  const body = make("div", `body ${name} waiting`);
  view.replaceChildren(make("div", "top", heading, back), body);
  view.scrollTop = 0;
  heading.focus();
  try {
    if (name === "play" && onShow?.is_practice) await room.send("end_practice");
    await screen.draw(body, learnChoices);
  } catch (error) {
    body.append(make("p", "box problem", /** @type {Error} */ (error).message));
  }
  body.classList.remove("waiting");
}

useLink({
  send: room.send,
  choices: () => choices,
  async coach() {
    if (!(choices.hints || choices.feedback)) return null;
    return room.ask({ type: "AskCoach", wanted: choices.hints ? "panel" : "remark" });
  },
  async toggle(choice) {
    const sound = { type: "Prefer", choices: { sound: !choices.sound } };
    await room.send(choice === "hints" ? "toggle_hints" : sound);
    await learnChoices();
  },
  shown: ({ report }) => document.getElementById("elsewhere") ?? showReport(report),
});

/** @param {() => void} takeOver */
function elsewhere(takeOver) {
  const words = make("p", "", "Blackjack is open in another tab or window.");
  const sheet = openSheet("Open elsewhere", [words], [], null);
  const button = make("button", "gold", "Play Here");
  sheet.id = "elsewhere";
  sheet.append(make("div", "row", button));
  button.focus();
  button.addEventListener("click", () => {
    sheet.remove();
    takeOver();
  });
}

room.start({
  changed(update, isWhole) {
    onShow = update.screen;
    changed(update, isWhole);
  },
  elsewhere,
  progress(/** @type {number} */ share) {
    Object.assign(loading, { value: share, hidden: share >= 1 });
    if (share >= 1) learnChoices();
  },
  trouble: (/** @type {string} */ sentence) => write(byId("trouble"), sentence),
});

byId("label").addEventListener("click", () => {
  const isLesson = onShow?.page && onShow.dealer;
  location.assign(isLesson ? "#learn" : onShow?.is_practice ? "#practise" : "#play");
});
byId("why").addEventListener("click", () => {
  const panel = coachsPanel();
  if (panel) openSheet(panel.title || "The coach", drawPanel(panel));
});
byId("trouble").addEventListener("click", () => write(byId("trouble"), ""));
addEventListener("hashchange", route);
route();
