// The blackjack page: bets, actions and the coach.

import { button, byId, capitalised, element, fill, input } from "./dom.js";
import { chipClass, money, showFelt } from "./felt.js";
import { join, roomId, send } from "./room.js";

/** @type {Record<string, string>} */
const KEYS = {
  hit: "H",
  stand: "S",
  double: "D",
  split: "P",
  surrender: "R",
  insure: "I",
  decline: "N",
};

/** @type {import("./felt.js").State} */
let state;
/** @type {{ turn: number, advice: { best: string, plays: Record<string, number>,
 *   insurance: number | null } } | null} */
let coaching = null;
/** @type {HTMLInputElement} */
const stake = element("input", {
  id: "stake",
  type: "number",
  min: "1",
  step: "any",
  value: "10",
  ariaLabel: "Bet",
});

/** @param {number} value */
const percent = (value) => `${value > 0 ? "+" : ""}${(100 * value).toFixed(1)}%`;

function currentAdvice() {
  return input("coach").checked && coaching?.turn === state.turn ? coaching.advice : null;
}

/** @param {string} action */
function worthOf(action) {
  const advice = currentAdvice();
  return (action === "insure" ? advice?.insurance : advice?.plays[action]) ?? null;
}

/** @param {string} action */
async function act(action) {
  const best = currentAdvice()?.best;
  const [chosen, better] = [worthOf(action), worthOf(best ?? "")];
  if (!(await send("act", { action }))) return;
  const isComparable = chosen !== null && better !== null && better > chosen;
  const cost = isComparable ? `, by ${(100 * (better - chosen)).toFixed(1)}% of the bet` : "";
  const verdict =
    best === action
      ? "That was the best play."
      : `A mistake: ${best} was better than ${action}${cost}.`;
  byId("verdict").textContent = best ? verdict : "";
}

/** @param {string} action */
function actionButton(action) {
  const primary = currentAdvice()?.best === action;
  const control = button(capitalised(action), () => act(action), { key: KEYS[action], primary });
  const worth = worthOf(action);
  if (worth !== null) control.append(element("small", {}, percent(worth)));
  return control;
}

function bet() {
  byId("verdict").textContent = "";
  send("bet", { amount: Math.round(100 * Number(stake.value)) });
}

function bettingControls() {
  const chips = [1, 5, 25, 100].map((units) => {
    const onclick = () => {
      stake.value = `${Number(stake.value) + units}`;
    };
    const properties = {
      id: `chip-${units}`,
      className: chipClass(100 * units),
      ariaLabel: `Add ${units}`,
      onclick,
    };
    return element("button", properties, `${units}`);
  });
  const clear = button("Clear", () => {
    stake.value = "";
  });
  return [...chips, stake, clear, button("Bet", bet, { key: "B", primary: true })];
}

/** @returns {[string, Node[]]} the status line and the controls */
function situation() {
  const { view, seat } = state;
  const me = view.seats.find((it) => it.seat === seat);
  const current = view.seats.find((it) => it.seat === view.current_player);
  if (current && current === me) {
    const question = view.phase === "offers" ? "Before the dealer looks:" : "Your turn";
    return [question, view.legal_actions.map(actionButton)];
  }
  if (current) return [`${current.name} to play`, []];
  if (!me) return ["Take a seat to play", []];
  if (me.next_bet > 0)
    return ["Waiting for the others to bet", [button("Take bet back", () => send("clear_bet"))]];
  if (me.chips === 0) return ["Out of chips. Leave and sit again for more.", []];
  const result =
    me.net > 0 ? `You won ${money(me.net)}. ` : me.net < 0 ? `You lost ${money(-me.net)}. ` : "";
  return [`${result}Place your bet`, bettingControls()];
}

async function showControls() {
  const [status, controls] = situation();
  byId("status").textContent = status;
  fill("controls", controls);
  if (input("coach").checked && state.view.legal_actions.length > 0 && !currentAdvice()) {
    coaching = await send("advise");
    if (currentAdvice()) showControls();
  }
}

stake.onkeydown = (event) => {
  if (event.key === "Enter") bet();
};
byId("chart").setAttribute("href", `/chart.html#${roomId}`);
input("coach").checked = localStorage.getItem("coach") === "true";
input("coach").onchange = () => {
  localStorage.setItem("coach", `${input("coach").checked}`);
  showControls();
};
join((next) => {
  state = next;
  showFelt(state);
  showControls();
});
