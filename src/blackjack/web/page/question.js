// A screen's question, in a box at the foot of the table: an alert, an offer, or the count.

import { byId, dialog, drawEach, make, write } from "./dom.js";

const count = /** @type {HTMLInputElement} */ (byId("count-answer"));
/** @type {Button[]} */
let answers = [];

/** @param {TableScreen} screen */
export function drawQuestion({ question, banner }) {
  const box = dialog("alert");
  answers = question?.answers ?? [];
  if (!question) return box.close();
  const isCount = question.kind === "count";
  write(byId("alert-text"), question.text);
  write(byId("alert-result"), question.kind === "alert" ? (banner?.text ?? "") : "");
  byId("counter").hidden = !isCount;
  const create = () => make("button", "");
  drawEach(byId("answers"), answers, create, (button, answer, place) => {
    write(button, answer.label);
    button.classList.toggle("gold", !isCount && place === 0);
  });
  if (box.open) return;
  count.value = "0";
  box.showModal();
}

/** @param {(command: Command) => void} send */
export function onAnswer(send) {
  byId("answers").addEventListener("click", ({ target }) => {
    const answer = answers[[...byId("answers").children].indexOf(/** @type {Element} */ (target))];
    if (answer) send(answer.command);
  });
  byId("alert").addEventListener("cancel", (event) => {
    event.preventDefault();
    send(answers[answers.length - 1].command);
  });
  byId("counter").addEventListener("submit", (event) => {
    event.preventDefault();
    send({ type: "Count", text: count.value });
  });
}

// A phone's number keys have no minus, so the count can be stepped to.
byId("counter").addEventListener("click", ({ target }) => {
  const step = target instanceof HTMLElement && Number(target.dataset.step);
  if (step) count.value = String((Number(count.value) || 0) + step);
});
