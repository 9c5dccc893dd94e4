// One way to draw each of the room's records: a form, a report, and the coach's panel.

import { isLive, setLive } from "../page/controls.js";
import { make, part, write } from "../page/dom.js";
import { ask, send } from "./link.js";

/**
 * Send a button's command and go to the table or the screen that it `opens`, or else show why it
 * was refused.
 * @param {Command} command
 */
export async function press(command, opens = "") {
  document.body.classList.add("busy");
  const refusal = await send(command);
  document.body.classList.remove("busy");
  const problem = document.querySelector("#report .problem");
  if (refusal && problem) return problem.replaceChildren(refusal);
  if (refusal) return openSheet("That cannot be done", [make("p", "", refusal)]);
  if (location.hash || opens) location.assign(`#${opens}`);
}

/**
 * @param {string} label
 * @param {() => unknown} action
 */
export function button(label, action, className = "") {
  const element = make("button", className, label);
  const isFree = () => isLive(element) && !document.body.classList.contains("busy");
  element.addEventListener("click", () => isFree() && action());
  return element;
}

/** The first of them is the main one. @param {Button[]} buttons */
export function buttonRow(buttons) {
  const here = buttons.filter(({ opens }) => opens !== "plan"); // The planner needs a computer.
  const each = here.map(({ label, command, is_live, opens }, place) => {
    const element = button(label, () => press(command, opens), place ? "" : "gold");
    setLive(element, is_live);
    return element;
  });
  return make("div", "row actions", ...each);
}

/**
 * A sheet that rises from the foot of the screen. With no `buttons`, it gets one that closes it.
 * @param {string} title
 * @param {HTMLElement[]} content
 * @param {Button[]} buttons
 * @param {(() => unknown) | null} [dismissed] What closing it does; null if it cannot be closed.
 */
export function openSheet(title, content, buttons = [], dismissed = () => {}) {
  document.querySelector("dialog.sheet")?.remove();
  const text = Object.assign(make("div", "text", ...content), { tabIndex: 0 });
  const sheet = /** @type {HTMLDialogElement} */ (
    make("dialog", "sheet", make("h2", "", title), text)
  );
  sheet.ariaLabel = title;
  if (buttons.length) sheet.append(buttonRow(buttons));
  else if (dismissed)
    sheet.append(
      make(
        "div",
        "row",
        button("Close", () => sheet.close(), "gold"),
      ),
    );
  sheet.addEventListener("cancel", (event) => dismissed || event.preventDefault());
  sheet.addEventListener("close", () => {
    if (!dismissed) return sheet.showModal();
    sheet.remove();
    dismissed();
  });
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

/**
 * @param {string} title
 * @param {(Node | string)[]} children
 */
export function box(title, ...children) {
  return make("section", "box", ...(title ? [make("h2", "", title)] : []), ...children);
}

/** @param {Figure[]} figures */
export function drawFigures(figures, className = "figures") {
  const each = figures.map(({ label, text, tone }) =>
    make("div", tone, make("dt", "", label), make("dd", "", text)),
  );
  return make("dl", className, ...each);
}

/** @param {Listing} listing */
export function drawListing({ title, rows, buttons }) {
  const items = rows.map((cells, place) => {
    const [first, ...others] = cells.filter(Boolean);
    const action = buttons[place];
    const item = make("li", "", make("span", "", first), make("small", "", others.join(" · ")));
    if (action?.is_live) item.append(button(action.label, () => press(action.command), "small"));
    return item;
  });
  return box(title, make("ul", "listing", ...items));
}

/** @param {string} name */
export function imageOf(name) {
  const src = new URL(`../pictures/${name}.svg`, import.meta.url).href;
  return Object.assign(document.createElement("img"), { src, alt: "", width: 160, height: 120 });
}

/** @param {Picture[]} pictures */
export function drawPictures(pictures) {
  const each = pictures.map(({ name, caption }) =>
    make("figure", "", imageOf(name), make("figcaption", "", caption)),
  );
  return make("div", "pictures", ...each);
}

/** All but its title, its choices and its buttons. @param {Summary} report */
export function drawReport({ paragraphs, figures, pictures, listings, small_print }) {
  return [
    ...(figures.length ? [box("", drawFigures(figures))] : []),
    ...paragraphs.map((text) => make("p", "lead", text)),
    ...(pictures.length ? [drawPictures(pictures)] : []),
    ...listings.map(drawListing),
    make("p", "small-print", small_print),
  ];
}

/** @param {Panel} panel */
export function drawPanel(panel) {
  /** @param {Bar} bar */
  const drawBar = ({ label, figure, length, is_marked }) => {
    const track = make("i", length < 0 ? "loss" : "");
    track.style.setProperty("--length", String(Math.abs(length)));
    return make(
      "li",
      is_marked ? "marked" : "",
      make("span", "", label),
      track,
      make("b", "", figure),
    );
  };
  const verdicts = panel.verdicts.map(({ is_right, headline, detail }) =>
    make("p", `verdict ${is_right ? "good" : "bad"}`, make("b", "", headline), detail),
  );
  return [
    ...verdicts,
    make("p", "small-print", panel.situation),
    make("p", "lead", panel.words),
    make("h3", "", panel.measure),
    make("ul", "bars", ...panel.moves.map(drawBar)),
    ...(panel.endings.length
      ? [
          make("h3", "", panel.endings_caption),
          make("ul", "columns", ...panel.endings.map(drawBar)),
        ]
      : []),
    make("p", "small-print", panel.notes.join(" ")),
  ];
}

/**
 * A form that asks the room again after each change. Fields that stay keep their elements, and so
 * the focus. `changed` may first send a command, and `drawn` may add to what has been drawn.
 * @param {HTMLElement} parent
 * @param {Query} query
 * @param {{
 *   folded?: string[],
 *   changed?: (key: string, value: Value) => Promise<unknown>,
 *   drawn?: (form: any, element: HTMLElement) => void,
 * }} how
 */
export async function drawForm(parent, query, { folded = [], changed, drawn } = {}) {
  /** @type {Form} */
  let form = await ask(query);
  let asking = Promise.resolve();
  const element = make("div", "form");
  const foot = make("div", "foot", make("p", "summary"), make("div", "row actions"));
  /** @type {Map<string, HTMLElement>} */
  const kept = new Map();

  /** @type {(key: string, value: Value) => void} */
  const change = (key, value) => {
    const askAgain = async () => {
      await changed?.(key, value);
      form = await ask({ ...query, values: { ...form.values, [key]: value }, changed: key });
      draw();
    };
    asking = asking.then(askAgain).catch((error) => write(part(foot, ".summary"), error.message));
  };

  /** @type {(key: string, create: () => HTMLElement) => HTMLElement} */
  const keep = (key, create) => {
    const found = kept.get(key) ?? create();
    kept.set(key, found);
    return found;
  };

  function draw() {
    const sections = [...new Set(form.fields.map((field) => field.section))].map((title) => {
      const isFolded = folded.includes(title);
      const section = keep(`section ${title}`, () =>
        isFolded ? make("details", "box", make("summary", "", title)) : box(title),
      );
      const rows = form.fields
        .filter((field) => field.section === title)
        .map((field) =>
          showField(
            keep(field.key, () => makeField(field, change)),
            field,
          ),
        );
      setChildren(section, [...section.querySelectorAll(":scope > :is(h2, summary)"), ...rows]);
      return section;
    });
    setChildren(element, sections);
    write(part(foot, ".summary"), form.problem || form.note);
    part(foot, ".summary").classList.toggle("problem", Boolean(form.problem));
    const buttons = form.buttons.map(({ label, is_live }, place) => {
      // What was typed last may still be on its way, so the command is read only when pressed.
      const pressed = async () => asking.then(() => press(form.buttons[place].command));
      const each = keep(`button ${place}`, () => button(label, pressed, place ? "" : "gold"));
      write(each, label);
      setLive(each, is_live);
      return each;
    });
    setChildren(part(foot, ".row"), buttons);
    foot.hidden = !buttons.length;
    drawn?.(form, element);
  }

  parent.append(element, foot);
  draw();
}

/**
 * Like `replaceChildren`, but a child that stays is not moved, which would take its focus.
 * @param {HTMLElement} parent
 * @param {Element[]} children
 */
function setChildren(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, place) => {
    if (parent.children[place] !== child)
      parent.insertBefore(child, parent.children[place] ?? null);
  });
}

/**
 * Tiles for choices that are explained, a list for others, a switch, or a place to type.
 * @param {Field} field
 * @param {(key: string, value: Value) => void} change
 */
function makeField({ key, label, value, choices }, change) {
  if (choices.some((choice) => choice.lines.length)) {
    const tiles = Object.assign(make("div", "tiles"), { role: "group", ariaLabel: label });
    tiles.addEventListener("click", ({ target }) => {
      const tile = target instanceof Element && target.closest("button");
      if (tile) change(key, JSON.parse(tile.value));
    });
    return tiles;
  }
  const input = /** @type {HTMLInputElement} */ (make(choices.length ? "select" : "input", ""));
  const isSwitch = typeof value === "boolean" && !choices.length;
  if (isSwitch) Object.assign(input, { type: "checkbox", role: "switch" });
  input.addEventListener("input", () => {
    change(key, isSwitch ? input.checked : choices.length ? JSON.parse(input.value) : input.value);
  });
  return make("label", "field", make("span", "", label), input);
}

/**
 * @param {HTMLElement} element
 * @param {Field} field
 */
function showField(element, { value, choices, note }) {
  const input = /** @type {HTMLInputElement | null} */ (element.querySelector("input, select"));
  const offered = JSON.stringify(choices);
  if (choices.length && element.dataset.offered !== offered) {
    element.dataset.offered = offered;
    const each = choices.map(({ value, label, lines }) => {
      const option = input
        ? make("option", "", label)
        : make("button", "tile", make("b", "", label), make("span", "", lines.join("\n")));
      return Object.assign(option, { value: JSON.stringify(value) });
    });
    (input ?? element).replaceChildren(...each);
  }
  if (!input) {
    for (const tile of element.querySelectorAll("button")) {
      tile.ariaPressed = String(tile.value === JSON.stringify(value));
    }
  } else if (choices.length) input.value = JSON.stringify(value);
  else if (typeof value === "boolean") input.checked = value;
  else if (input !== document.activeElement) Object.assign(input, { value, placeholder: note });
  return element;
}
