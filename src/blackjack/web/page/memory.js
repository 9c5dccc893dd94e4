// What the page keeps between visits. A browser that blocks site data keeps it for this visit only.

/** @type {Map<string, string>} */
const thisVisit = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return thisVisit.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
    thisVisit.delete(key);
  } catch {
    thisVisit.set(key, value);
  }
}
