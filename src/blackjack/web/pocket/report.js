// The report that lies over the felt: a verdict, or a question with its choices.

import { keepFocus } from "../page/controls.js";
import { make } from "../page/dom.js";
import { button, drawReport, imageOf, openSheet, press } from "./pages.js";

/** Put this report in place of the last, or with none, take the last away. @param {Summary | null} report */
export function showReport(report) {
  const onShow = document.getElementById("report");
  if (onShow?.dataset.shows === JSON.stringify(report)) return;
  onShow?.remove();
  if (!report) return keepFocus();
  const content = drawReport(report);
  const problem = Object.assign(make("p", "problem"), { role: "alert" });
  content.splice(-1, 0, ...drawAnswers(report), problem);
  const sheet = openSheet(report.title, content, report.buttons, () => press("end_practice"));
  sheet.id = "report";
  sheet.classList.toggle("asking", report.choices.length > 0);
  Object.assign(sheet.dataset, { tone: report.tone, shows: JSON.stringify(report) });
}

/** @param {string} text */
function respond(text) {
  return press({ type: "Respond", text });
}

/** @param {Summary} report */
function drawAnswers({ choices, chosen, blank }) {
  const tiles = choices.map(({ value, label, lines, picture }) => {
    const tile = button("", () => respond(value), value === chosen ? "answer chosen" : "answer");
    if (picture) tile.append(imageOf(picture));
    tile.append(make("span", "", make("b", "", label), make("small", "", lines.join(" "))));
    tile.classList.toggle("short", label.length < 5 && !picture && !lines.length);
    return tile;
  });
  const answers = tiles.length ? [make("div", "answers", ...tiles)] : [];
  if (!blank) return answers;
  const input = Object.assign(document.createElement("input"), { inputMode: "numeric" });
  Object.assign(input, { ariaLabel: blank, placeholder: blank });
  const form = make("form", "field", input, make("button", "small", "OK"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    respond(input.value);
  });
  return [...answers, form];
}
