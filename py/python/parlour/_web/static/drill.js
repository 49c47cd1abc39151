// Deals hands against the chart or some index plays, and comes back to those that were missed.

import { cardImage, rulesInWords } from "./art.js";
import { KEYS } from "./coach.js";
import { ask, button, byId, capitalised, counted, element, fill, input } from "./dom.js";
import { ruleFields } from "./rule_fields.js";

/**
 * @typedef {{ key: string, cards: string[], upcard: string, count: number | null,
 *   actions: string[], answer: string, rule: string }} Question
 */

/** A missed hand comes back after so many others, until it has been right at each distance. */
const GAPS = [3, 10];

const form = document.forms[0];
const [fields, readRules] = await ruleFields("blackjack", [
  "penetration",
  "min_bet",
  "max_bet",
  "blackjack_pays",
]);
/** @type {Record<string, number>} how often each missed hand has been right since */
const missed = JSON.parse(localStorage.getItem("missed") ?? "{}");
const score = { right: 0, asked: 0 };
/** @type {Question[]} */
let pile = [];
/** @type {Question[]} */
let queue = [];
let deals = 0;

async function deal() {
  const isIndices = new FormData(form).get("subject") === "indices";
  const indices = isIndices ? input("indices").value : "";
  input("indices").hidden = !isIndices;
  const ownDeal = ++deals;
  const dealt =
    isIndices && !indices.trim() ? null : await ask("/api/drill", { rules: readRules(), indices });
  if (ownDeal !== deals) return;
  pile = dealt?.questions ?? [];
  queue = pile.toSorted((a, b) => Number(b.key in missed) - Number(a.key in missed));
  byId("summary").textContent = dealt
    ? `${counted(pile.length, "hand")}, for ${rulesInWords(dealt.rules)}.`
    : "";
  show();
}

function show() {
  const [question] = queue;
  fill("upcard", question ? [cardImage(question.upcard)] : []);
  fill("hand", question?.cards.map(cardImage) ?? []);
  const count = question?.count ?? null;
  const signed = `${count}`.replace("-", "−").replace(/^[1-9]/, "+$&");
  const nothing = question ? "" : "There is nothing to practise with these plays and rules.";
  byId("count").textContent = count === null ? nothing : `Count ${signed}`;
  const choice = (/** @type {string} */ action) =>
    button(capitalised(action), () => answer(action), { key: KEYS[action] });
  fill("answers", question?.actions.map(choice) ?? []);
  showScore();
}

function showScore() {
  const waiting = pile.filter((it) => it.key in missed).length;
  byId("score").textContent = `${score.right} of ${score.asked} right · ${waiting} to come back to`;
}

/** @param {string} action */
function answer(action) {
  const question = /** @type {Question} */ (queue.shift());
  const [{ key, rule }, isRight] = [question, action === question.answer];
  Object.assign(score, { right: score.right + Number(isRight), asked: score.asked + 1 });
  if (!isRight) missed[key] = 0;
  else if (key in missed) missed[key] += 1;
  if (missed[key] >= GAPS.length) delete missed[key];
  if (key in missed) queue.splice(GAPS[missed[key]], 0, question);
  localStorage.setItem("missed", JSON.stringify(missed));

  const verdict = isRight ? "Right" : `No: ${question.answer}, not ${action}`;
  byId("verdict").replaceChildren(`${verdict}.`, element("br", {}), capitalised(rule));
  byId("verdict").className = isRight ? "right" : "wrong";
  showScore();
  const next = () => (queue.length > 0 ? show() : deal());
  // A missed hand stays on the table until the player has seen what was right.
  if (!isRight) return fill("answers", [button("Continue", next, { key: "C", primary: true })]);
  if (queue.length === 0) fill("answers", []);
  next();
}

byId("rules").append(...fields);
form.onchange = deal;
form.onsubmit = (/** @type {Event} */ event) => event.preventDefault();
deal();
