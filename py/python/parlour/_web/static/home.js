// The home page: a form for each game, with a field for each option that the server describes.

import { ask, element } from "./dom.js";
import { ruleFields } from "./rule_fields.js";

/** In the list of scenarios, this comes before the key of one that the host has added. */
const OWN = "blueprint:";

/** @param {Record<string, any>} rules */
function withBlueprint(rules) {
  if (!rules.scenario?.startsWith(OWN)) return { rules };
  return { rules: { ...rules, scenario: undefined }, blueprint: rules.scenario.slice(OWN.length) };
}

/**
 * The scenario matters most, so it comes out of the folded rules.
 * @param {HTMLFormElement} form
 */
async function offerScenarios(form) {
  const list = /** @type {HTMLSelectElement | null} */ (form.elements.namedItem("scenario"));
  if (!list?.parentElement) return;
  form.querySelector("details")?.before(list.parentElement);
  /** @type {Record<string, string>} */
  const own = (await ask("/api/blueprints")) ?? {};
  for (const [key, name] of Object.entries(own))
    list.append(element("option", { value: OWN + key }, name));
}

/** @param {HTMLFormElement} form */
async function setUp(form) {
  const seconds = /** @type {HTMLInputElement} */ (form.elements.namedItem("turn_seconds"));
  /** @type {() => Record<string, any>} */
  let readRules = () => ({});
  // A browser cannot point at a wrong field that is folded away.
  const unfold = () => form.querySelector("details")?.setAttribute("open", "");
  form.addEventListener("invalid", unfold, { capture: true });
  form.onsubmit = async (event) => {
    event.preventDefault();
    const request = {
      game: form.id,
      turn_seconds: seconds.valueAsNumber,
      ...withBlueprint(readRules()),
    };
    const room = await ask("/api/rooms", request);
    if (room) location.assign(`/room/${room.id}`);
    else unfold();
  };

  const [labels, read] = await ruleFields(form.id);
  readRules = read;
  seconds.parentElement?.before(...labels);
  if (form.id === "settlers") offerScenarios(form);
}

for (const form of document.forms) setUp(form);
