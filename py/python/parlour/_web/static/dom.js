// Small helpers for every page. Text only ever becomes text nodes.

import "./guard.js";
import { patchChildren, remember } from "./patch.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string | false | null)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const node = document.createElement(tag);
  remember(Object.assign(node, properties), properties);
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

/**
 * A box for a number, in which Enter presses a button.
 * @param {string} id
 * @param {string} ariaLabel
 * @param {string} buttonId
 * @param {Partial<HTMLInputElement>} properties
 */
export function numberBox(id, ariaLabel, buttonId, properties) {
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
    if (key === "Enter") byId(buttonId).click();
  };
  return element("input", { id, type: "number", ariaLabel, onkeydown, ...properties });
}

document.addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.matches("#name, textarea, dialog *");
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = [...document.querySelectorAll("button")].find(
    (it) => it.ariaKeyShortcuts === event.key.toUpperCase() && !it.closest("[inert]"),
  );
  if (target) event.preventDefault();
  target?.click();
});

/**
 * Makes a node's children like these, in place. The keyboard's focus stays where it is if it can.
 * Otherwise it goes to the first button there, or waits on the node until there is one.
 * @param {string} id
 * @param {(Node | false)[]} children
 */
export function fill(id, children) {
  const [node, focused] = [byId(id), document.activeElement];
  const hadKeyboard = node.contains(focused) && focused?.matches(":focus-visible");
  patchChildren(
    node,
    children.filter((child) => child !== false),
  );
  const isLost = focused === node || !node.contains(focused) || focused?.matches(":disabled");
  if (!hadKeyboard || !isLost) return;
  const heir = /** @type {HTMLElement | null} */ (
    node.querySelector(".primary:enabled") ?? node.querySelector("button:enabled")
  );
  node.tabIndex = -1;
  (heir ?? node).focus({ preventScroll: true });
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
 * @param {(message: string) => void} [show]
 * @returns {Promise<any>}
 */
export async function ask(path, body, show = notify) {
  try {
    const response = await fetch(path, body && { method: "POST", body: JSON.stringify(body) });
    const answer = await response.json();
    if (response.ok) return answer;
    show(answer.message);
  } catch {
    show("The server did not answer.");
  }
  return null;
}
