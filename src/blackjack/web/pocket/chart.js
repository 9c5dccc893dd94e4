// The strategy chart and its rules of thumb. A tap on a square asks the coach about it.

import { make } from "../page/dom.js";
import { ask } from "./link.js";
import { box, button, drawFigures, drawPanel, drawPictures, openSheet } from "./pages.js";

/** @param {HTMLElement} body */
export async function drawChart(body) {
  /** @type {ChartPage} */
  const page = await ask({ type: "AskChart", for_study: true });
  const keys = page.legend.map(([square, meaning]) => make("li", "", swatch(square, "b"), meaning));
  const exceptions = page.exceptions.map((line) => make("p", "", line));
  body.append(
    make("div", "about", make("h2", "", page.title), make("p", "small-print", page.subtitle)),
    make("p", "lead hint", page.note),
    make("div", "grids", ...page.grids.map(drawGrid)),
    box("", make("ul", "legend", ...keys), make("p", "", page.footnote)),
    ...(exceptions.length ? [box(page.exceptions_title, ...exceptions)] : []),
  );
  /** @type {Summary} */
  const thumbs = await ask({ type: "AskRulesOfThumb", for_study: true });
  const small = make("p", "small-print", thumbs.small_print);
  body.append(
    box(thumbs.title, drawFigures(thumbs.figures, "figures thumbs"), small),
    ...page.signals.map(({ title, pictures }) => box(title, drawPictures(pictures))),
    make("div", "foot", make("div", "row actions", button("Print the Card", print, "gold"))),
  );
}

/**
 * @param {Square} square
 * @param {string} tag
 */
function swatch({ code, colour, is_marked }, tag) {
  const element = make(tag, is_marked ? "square marked" : "square", code);
  element.style.background = colour;
  return element;
}

/** @param {ChartPage["grids"][number]} grid */
function drawGrid({ title, corner, columns, rows }) {
  /** @type {(words: Node | string, scope: string) => HTMLElement} */
  const heading = (words, scope) => Object.assign(make("th", "", words), { scope });
  const top = [make("span", "unseen", corner), ...columns].map((words) => heading(words, "col"));
  const lines = rows.map(([label, squares]) =>
    make("tr", "", heading(label, "row"), ...squares.map(drawSquare)),
  );
  const table = [make("thead", "", make("tr", "", ...top)), make("tbody", "", ...lines)];
  return make("table", "grid", make("caption", "", title), ...table);
}

/** @param {Square} square */
function drawSquare(square) {
  const element = swatch(square, "button");
  element.ariaLabel = `${square.code}: ${square.meaning}, with ${square.name}`;
  element.addEventListener("click", async () => {
    /** @type {Panel} */
    const panel = await ask({ type: "AskCell", name: square.name });
    openSheet(panel.title, drawPanel(panel));
  });
  return make("td", "", element);
}
