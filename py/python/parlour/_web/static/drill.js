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

/** A paste or a pause in typing deals again after this long. */
const TYPING_MS = 500;

const form = document.forms[0];
/** @type {{ subject?: string, indices?: string, rules?: Record<string, unknown> }} */
const kept = JSON.parse(localStorage.getItem("drill") ?? "{}");
// A room's link names the room, whose rules then take the place of the kept ones.
const room =
  location.hash && (await ask(`/api/rooms/${encodeURIComponent(location.hash.slice(1))}/rules`));
history.replaceState(null, "", location.pathname);
const leftOut = ["penetration", "min_bet", "max_bet", "blackjack_pays"];
const [fields, readRules] = await ruleFields("blackjack", leftOut, room?.rules ?? kept.rules);
/** @type {Record<string, number>} how often each missed hand has been right since */
const missed = JSON.parse(localStorage.getItem("missed") ?? "{}");
const score = { right: 0, asked: 0 };
/** @type {Question[]} */
let pile = [];
/** @type {Question[]} */
let queue = [];
let deals = 0;
/** Why there is no hand on the table. */
let idleText = "";
let typingTimer = 0;

const subject = () => /** @type {RadioNodeList} */ (form.elements.namedItem("subject"));

/** @param {string} message */
function showFailure(message) {
  idleText = `${capitalised(message)}.`.replace("..", ".");
}

async function deal() {
  const isIndices = subject().value === "indices";
  const request = { rules: readRules(), indices: isIndices ? input("indices").value : "" };
  input("indices").hidden = !isIndices;
  const ownDeal = ++deals;
  idleText = isIndices && !request.indices.trim() ? "Type or paste some index plays." : "";
  const dealt = idleText ? null : await ask("/api/drill", request, showFailure);
  if (ownDeal !== deals) return;
  pile = dealt?.questions ?? [];
  queue = pile.toSorted((a, b) => Number(b.key in missed) - Number(a.key in missed));
  idleText ||= "There is nothing to practise with these plays and rules.";
  const summary = dealt && [
    `${counted(pile.length, "hand")}, for ${rulesInWords(dealt.rules)}`,
    ...dealt.notes,
  ];
  byId("summary").textContent = (summary ?? [])
    .map((/** @type {string} */ it) => `${capitalised(it)}.`)
    .join(" ");
  show();
}

function keep() {
  const now = { subject: subject().value, indices: input("indices").value, rules: readRules() };
  localStorage.setItem("drill", JSON.stringify(now));
}

function show() {
  const [question] = queue;
  fill("upcard", question ? [cardImage(question.upcard)] : []);
  fill("hand", question?.cards.map(cardImage) ?? []);
  const count = question?.count ?? null;
  const signed = `${count}`.replace("-", "−").replace(/^[1-9]/, "+$&");
  byId("count").textContent = question ? (count === null ? "" : `Count ${signed}`) : idleText;
  const choice = (/** @type {string} */ action) =>
    button(capitalised(action), () => answer(action), { key: KEYS[action] });
  fill("answers", question?.actions.map(choice) ?? []);
  byId("answers").dataset.about = `${deals} ${score.asked}`;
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
subject().value = kept.subject ?? "chart";
input("indices").value = kept.indices ?? input("indices").value;
keep();
form.oninput = (/** @type {Event} */ { target }) => {
  keep();
  clearTimeout(typingTimer);
  typingTimer = setTimeout(deal, target === input("indices") ? TYPING_MS : 0);
};
form.onsubmit = (/** @type {Event} */ event) => event.preventDefault();
deal();
