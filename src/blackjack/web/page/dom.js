// Finding and making elements. Words only ever go in as text.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function part(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Unchanged words are left alone, so that a screen reader does not say them again.
 * @param {HTMLElement} element
 * @param {string} words
 */
export function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/**
 * Give `parent` one child for each item. Those already there stay, and go on moving.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {() => HTMLElement} create
 * @param {(child: HTMLElement, item: Item, index: number) => void} draw
 */
export function drawEach(parent, items, create, draw) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  while (parent.children.length < items.length) parent.append(create());
  items.forEach((item, index) => {
    draw(/** @type {HTMLElement} */ (parent.children[index]), item, index);
  });
}
