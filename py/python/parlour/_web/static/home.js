// The home page: a form for each game, with a field for each option that the server describes.

import { ask } from "./dom.js";
import { ruleFields } from "./rule_fields.js";

/** @param {HTMLFormElement} form */
async function setUp(form) {
  const seconds = /** @type {HTMLInputElement} */ (form.elements.namedItem("turn_seconds"));
  let readRules = () => ({});
  // A browser cannot point at a wrong field that is folded away.
  const unfold = () => form.querySelector("details")?.setAttribute("open", "");
  form.addEventListener("invalid", unfold, { capture: true });
  form.onsubmit = async (event) => {
    event.preventDefault();
    const rules = readRules();
    const turn_seconds = seconds.valueAsNumber;
    const room = await ask("/api/rooms", { game: form.id, rules, turn_seconds });
    if (room) location.assign(`/room/${room.id}`);
    else unfold();
  };

  const [labels, read] = await ruleFields(form.id);
  readRules = read;
  seconds.parentElement?.before(...labels);
}

for (const form of document.forms) setUp(form);
