// The screens around the table. Each asks the room for its records, and lays them out.

import { make, part, write } from "../page/dom.js";
import { drawChart } from "./chart.js";
import { ask, hasReplaced, loadFile, restoreReplaced, saveFile, send } from "./link.js";
import {
  box,
  button,
  buttonRow,
  drawFigures,
  drawForm,
  drawListing,
  drawReport,
  openSheet,
  press,
} from "./pages.js";

/**
 * By the name in the address. Those with an `icon` have a tab, and the others lie `under` one.
 * @type {Record<string, {
 *   title: string,
 *   icon?: string,
 *   under?: string,
 *   draw: (body: HTMLElement, settingsChanged: () => Promise<void>) => Promise<unknown>,
 * }>}
 */
export const SCREENS = {
  play: {
    title: "Play",
    icon: '<rect x="9" y="3.5" width="11" height="16" rx="2"/><path d="m6 7-2.5.7 3 12.3 4.5-1"/>',
    draw: drawPlay,
  },
  table: {
    title: "My table",
    icon: '<path d="M3 7h18c0 6-3.5 11-9 11S3 13 3 7z"/><circle cx="12" cy="13" r="2"/>',
    draw: drawMyTable,
  },
  learn: {
    title: "Learn",
    icon: '<path d="M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5c-3.5-.5-6.5 0-8.5 1.5zv13"/>',
    draw: drawLearn,
  },
  practise: {
    title: "Practise",
    icon: '<circle cx="12" cy="12" r="8.5"/><circle cx="12" cy="12" r="4.5"/><path d="M12 12h.01"/>',
    draw: drawPractise,
  },
  chart: {
    title: "Chart",
    icon: '<rect x="4" y="4" width="16" height="16" rx="2"/><path d="M4 9.5h16M4 14.5h16M9.5 4v16M14.5 4v16"/>',
    draw: drawChart,
  },
  progress: {
    title: "Progress",
    icon: '<path d="M4 4v16h16M7.5 15l3.5-4.5 3 2.5 5-6.5"/>',
    draw: drawProgress,
  },
  settings: {
    title: "Settings",
    icon: '<path d="M4 8h8m5 0h3M4 16h3m5 0h8"/><circle cx="14.5" cy="8" r="2.5"/><circle cx="9.5" cy="16" r="2.5"/>',
    draw: drawSettings,
  },
  counting: {
    title: "Counting",
    under: "practise",
    draw: (body) => drawForm(body, { type: "AskCounting" }),
  },
  help: {
    title: "How to Play",
    under: "settings",
    draw: async (body) => body.append(...drawReport(await ask({ type: "AskHelp" }))),
  },
};

/** A box that leads to another screen. @param {string} name */
function wayTo(name, words = SCREENS[name].title) {
  const link = make("a", "box way", make("b", "", words));
  return Object.assign(link, { href: `#${name}` });
}

/** @param {HTMLElement} body */
async function drawPlay(body) {
  /** @type {(form: Lobby, element: HTMLElement) => void} */
  const drawn = (form, element) => {
    const tiles = element.querySelectorAll("button.tile");
    form.offers.forEach(async ({ cloth, rules, note }, place) => {
      const tile = /** @type {HTMLElement} */ (tiles[place]);
      if (tile.dataset.cloth) return;
      tile.dataset.cloth = cloth;
      tile.append(make("small", "", note));
      if (rules) write(part(tile, "small"), await ask({ type: "AskEdge", rules, places: 2 }));
    });
    const players = element.querySelector("details");
    if (players && form.next_step && !players.open) {
      players.open = true;
      if (form.problem) players.scrollIntoView({ block: "center" });
    }
  };
  body.append(wayTo("learn", "New to the game? Learn to play"));
  const folded = ["Players", "The table", "Rules"];
  await drawForm(body, { type: "AskLobby", in_browser: true }, { folded, drawn });
}

/** @param {HTMLElement} body */
async function drawMyTable(body) {
  /** @type {Summary} */
  const report = await ask({ type: "AskMyTable" });
  body.append(...drawReport(report), buttonRow(report.buttons));
}

/** @param {HTMLElement} body */
async function drawLearn(body) {
  /** @type {Summary} */
  const course = await ask({ type: "AskCourse" });
  const [goOn, ...others] = course.buttons;
  const again = others.map((each) => {
    const askFirst = () => {
      const sheet = openSheet(`${each.label}?`, [
        make("p", "lead", "Your place will be forgotten."),
      ]);
      part(sheet, ".row").prepend(button(each.label, () => press(each.command)));
    };
    return button(each.label, askFirst, "small");
  });
  body.append(...drawReport(course), ...again, make("div", "foot", buttonRow([goOn])));
  for (const row of body.querySelectorAll("li"))
    row.dataset.mark = part(row, "small").textContent ?? "";
}

/** @param {HTMLElement} body */
async function drawPractise(body) {
  await drawForm(body, { type: "AskDrill" }, { folded: ["For counters"] });
  part(body, ".foot").before(wayTo("counting"));
}

/** @param {HTMLElement} body */
async function drawProgress(body) {
  /** @type {Statistics} */
  const { players, standings, drills, note, warning } = await ask({ type: "AskStatistics" });
  if (note || warning) body.append(make("p", "lead", `${note} ${warning}`));
  for (const { name, results, costliest, records } of players) {
    if (players.length > 1) body.append(make("h2", "player", name));
    body.append(drawListing(costliest));
    for (const { title, tiles, plot, note } of results) {
      const parts = [drawFigures(tiles, "tiles-of-figures"), drawPlot(plot)];
      body.append(box(title, ...parts, make("p", "small-print", note)));
    }
    body.append(box("Records", drawFigures(records)));
  }
  const byDrill = { ...drills, rows: drills.rows.map((row) => row.slice(players[1] ? 0 : 1)) };
  body.append(...[standings, byDrill].filter(({ rows }) => rows.length).map(drawListing));
}

/** The net over time, as it was and as it was expected to be. @param {Plot} plot */
function drawPlot(plot) {
  const [low, high] = [plot.ticks[0][0], plot.ticks[plot.ticks.length - 1][0]];
  const x = (/** @type {number} */ round) => 48 + (246 * round) / Math.max(1, ...plot.rounds);
  const y = (/** @type {number} */ money) => 124 - (114 * (money - low)) / (high - low);
  /** @type {(tag: string, attributes: Record<string, string | number>, text?: string) => Element} */
  const shape = (tag, attributes, text = "") => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    element.textContent = text;
    return element;
  };
  const picture = shape("svg", { viewBox: "0 0 300 146", role: "img", "aria-label": plot.title });
  for (const [money, label] of plot.ticks) {
    picture.append(
      shape("path", { d: `M48 ${y(money)}H294`, class: "rule" }),
      shape("text", { x: 43, y: y(money) + 3 }, label),
    );
  }
  for (const line of /** @type {const} */ (["expected", "actual"])) {
    const points = plot[line].map((money, place) => `${x(plot.rounds[place])},${y(money)}`);
    picture.append(shape("polyline", { points: points.join(" "), class: line }));
  }
  picture.append(shape("text", { x: 294, y: 141 }, plot.end_label));
  const keys = [make("i", "actual", plot.actual_label), make("i", "expected", plot.expected_label)];
  return make("figure", "plot", picture, make("figcaption", "", ...keys));
}

/**
 * @param {HTMLElement} body
 * @param {() => Promise<void>} settingsChanged
 */
async function drawSettings(body, settingsChanged) {
  /** @type {(key: string, value: Value) => Promise<void>} */
  const changed = (key, value) =>
    send({ type: "Prefer", choices: { [key]: value } }).then(settingsChanged);
  body.append(wayTo("help"));
  await drawForm(body, { type: "AskSettings" }, { changed });

  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  const save = button("Save to a File", download);
  [picker.id, save.id] = ["load-file", "save-file"];
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) askToLoad(`Load ${file.name}?`, () => loadFile(file));
  });
  const ways = [save, button("Load from a File", () => picker.click())];
  if (await hasReplaced()) {
    const restore = () => askToLoad("Go back to the game before the last load?", restoreReplaced);
    ways.push(button("Undo the Last Load", restore));
  }
  const words =
    "Everything is kept on this device. The same file opens in Blackjack on a computer.";
  body.append(
    box("Your saved game", make("p", "small-print", words), make("div", "stack", ...ways), picker),
  );
}

async function download() {
  const href = URL.createObjectURL(await saveFile());
  Object.assign(document.createElement("a"), { href, download: "blackjack.db" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} question
 * @param {() => Promise<string | null>} load
 */
function askToLoad(question, load) {
  const words = "It takes the place of your game here, which is kept in case you change your mind.";
  const sheet = openSheet(question, [make("p", "lead", words)]);
  const go = async () => {
    sheet.close(); // A second tap would load it again, over the save that was kept.
    const refusal = await load();
    if (refusal) openSheet("Nothing was changed", [make("p", "lead", refusal)]);
    else location.assign("#");
  };
  const buttons = [button("Load", go, "gold"), button("Cancel", () => sheet.close())];
  part(sheet, ".row").replaceChildren(...buttons);
}
