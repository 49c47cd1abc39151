// The home page: a form for each game, with a field for each option that the server describes.

import { ask, element } from "./dom.js";

/**
 * @typedef {{ name: string, label: string, help: string, kind: string, default: any,
 *   choices: string[], range: [number, number] | null }} Option
 * @typedef {[HTMLInputElement | HTMLSelectElement, () => unknown]} Field and how to read it
 */

const USUAL_ODDS = ["3:2", "6:5", "7:5", "1:1", "2:1"];

/**
 * @param {Option} option
 * @returns {Field}
 */
function fieldFor(option) {
  if (option.kind === "flag") {
    const box = element("input", { type: "checkbox", checked: option.default });
    return [box, () => box.checked];
  }
  if (option.kind === "choice" || option.kind === "ratio") {
    const choices = option.kind === "ratio" ? USUAL_ODDS : option.choices;
    const item = (/** @type {string} */ it) =>
      element("option", { selected: it === option.default }, it);
    const list = element("select", {}, ...choices.map(item));
    return [list, () => list.value];
  }
  return numberField(option);
}

/**
 * @param {Option} option
 * @returns {Field}
 */
function numberField({ kind, range, default: usual }) {
  // People type whole units of money, and the server counts cents.
  const scale = kind === "cents" ? 100 : 1;
  const shown = (/** @type {number | null | undefined} */ it) =>
    it == null ? "" : `${it / scale}`;
  const box = element("input", {
    type: "number",
    min: shown(range?.[0]),
    max: shown(range?.[1]),
    step: kind === "number" ? "any" : shown(1),
    value: shown(usual),
    required: usual !== null,
    placeholder: usual === null ? "none" : "",
  });
  const typed = () =>
    kind === "cents" ? Math.round(scale * box.valueAsNumber) : box.valueAsNumber;
  return [box, () => (box.value === "" ? null : typed())];
}

/** @param {HTMLFormElement} form */
async function setUp(form) {
  const seconds = /** @type {HTMLInputElement} */ (form.elements.namedItem("turn_seconds"));
  /** @type {[string, () => unknown][]} */
  const readers = [];
  // A browser cannot point at a wrong field that is folded away.
  const unfold = () => form.querySelector("details")?.setAttribute("open", "");
  form.addEventListener("invalid", unfold, { capture: true });
  form.onsubmit = async (event) => {
    event.preventDefault();
    const rules = Object.fromEntries(readers.map(([name, read]) => [name, read()]));
    const turn_seconds = seconds.valueAsNumber;
    const room = await ask("/api/rooms", { game: form.id, rules, turn_seconds });
    if (room) location.assign(`/room/${room.id}`);
    else unfold();
  };

  /** @type {Option[]} */
  const options = (await ask(`/api/rules/${form.id}`)) ?? [];
  for (const option of options) {
    const [field, read] = fieldFor(option);
    field.name = option.name;
    readers.push([option.name, read]);
    seconds.parentElement?.before(element("label", { title: option.help }, option.label, field));
  }
}

for (const form of document.forms) setUp(form);
