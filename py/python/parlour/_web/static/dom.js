// Small helpers for every page. Text only ever becomes text nodes.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string | false | null)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties);
  node.append(...children.filter((child) => child !== false && child !== null));
  return node;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const input = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * A button, which a key also presses if one is given.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{ key?: string, primary?: boolean, disabled?: boolean }} options
 */
export function button(label, onclick, { key = "", primary = false, disabled = false } = {}) {
  const id = `do-${label.toLowerCase().replaceAll(" ", "-")}`;
  const className = primary ? "primary" : "";
  const shown = key !== "" && element("kbd", { ariaHidden: "true" }, key);
  return element(
    "button",
    { type: "button", id, className, disabled, onclick, ariaKeyShortcuts: key },
    label,
    shown,
  );
}

document.addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.matches("#name, textarea, dialog *");
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = [...document.querySelectorAll("button")].find(
    (it) => it.ariaKeyShortcuts === event.key.toUpperCase(),
  );
  if (target) event.preventDefault();
  target?.click();
});

/**
 * Replaces a node's children, and keeps the keyboard's focus if its element comes back.
 * @param {string} id
 * @param {(Node | false)[]} children
 */
export function fill(id, children) {
  const focused = document.activeElement?.id;
  byId(id).replaceChildren(...children.filter((child) => child !== false));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

let noticeTimer = 0;

/** @param {string} text */
export function notify(text) {
  byId("notice").textContent = capitalised(text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => byId("notice").replaceChildren(), 8000);
}

/**
 * Asks the server. A refusal is shown, and gives null.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function ask(path, body) {
  try {
    const response = await fetch(path, body && { method: "POST", body: JSON.stringify(body) });
    const answer = await response.json();
    if (response.ok) return answer;
    notify(answer.message);
  } catch {
    notify("The server did not answer.");
  }
  return null;
}
