// A form's field for each option of a game's rules, as the server describes them.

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
      element("option", { value: it, selected: it === option.default }, it.replace(/[-_]/g, " "));
    const list = element("select", {}, ...choices.map(item));
    return [list, () => list.value];
  }
  if (option.name === "charlie") {
    const items = [0, 5, 6, 7].map((it) =>
      element(
        "option",
        { value: `${it}`, selected: it === option.default },
        it ? `${it} cards` : "none",
      ),
    );
    const list = element("select", {}, ...items);
    return [list, () => Number(list.value)];
  }
  return numberField(option);
}

/**
 * @param {Option} option
 * @returns {Field}
 */
function numberField({ name, kind, range, default: usual }) {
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
    placeholder: name === "vp_to_win" ? "usual" : "none",
  });
  const typed = () =>
    kind === "cents" ? Math.round(scale * box.valueAsNumber) : box.valueAsNumber;
  return [box, () => (box.value === "" ? null : typed())];
}

/**
 * Gives a label with a field for each option, and a function that reads them all.
 * @param {string} game
 * @param {string[]} leftOut
 * @param {Record<string, unknown>} given what the fields start with, in the place of the defaults
 * @returns {Promise<[HTMLElement[], () => Record<string, any>]>}
 */
export async function ruleFields(game, leftOut = [], given = {}) {
  /** @type {Option[]} */
  const options = (await ask(`/api/rules/${game}`)) ?? [];
  const fields = options
    .filter((it) => !leftOut.includes(it.name))
    .map((option) => {
      const [field, read] = fieldFor({ ...option, default: given[option.name] ?? option.default });
      field.name = option.name;
      return {
        name: option.name,
        read,
        label: element("label", { title: option.help }, option.label, field),
      };
    });
  return [
    fields.map((it) => it.label),
    () => Object.fromEntries(fields.map((it) => [it.name, it.read()])),
  ];
}
