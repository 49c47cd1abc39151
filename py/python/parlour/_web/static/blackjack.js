// The blackjack page: bets, actions and the coach.

import { KEYS, percent, verdict } from "./coach.js";
import { countQuestion, setUpCounting, showCount } from "./counting.js";
import { button, byId, capitalised, element, input, numberBox } from "./dom.js";
import { chipClass, money, showFelt } from "./felt.js";
import { join, send, showSituation } from "./room.js";
import { fitBoard } from "./shell.js";
import { request, roomId } from "./socket.js";

/** @type {import("./felt.js").State} */
let state;
/** @type {{ turn: number, advice?: import("./coach.js").Advice } | null} */
let coaching = null;
/** What is in the bet box, which is kept while the box is away. */
let stake = "";
const stakeInCents = () => Math.round(100 * Number(stake));

/** @param {string} typed */
function setStake(typed) {
  stake = input("stake").value = typed;
}

function currentAdvice() {
  return (input("coach").checked && coaching?.turn === state.turn && coaching.advice) || null;
}

/** @param {string} action */
async function act(action) {
  const advice = currentAdvice();
  const reply = await send("act", { action });
  if (reply.type === "ack") byId("tip").textContent = advice ? verdict(advice, action) : "";
}

/** @param {string} action */
function actionButton(action) {
  const advice = currentAdvice();
  const options = { key: KEYS[action], primary: advice?.best === action };
  const control = button(capitalised(action), () => act(action), options);
  // The line is there before its figure is, so that the buttons do not move.
  const worth = advice ? percent(advice.values[action]) : "…";
  if (input("coach").checked) control.append(element("small", {}, worth));
  return control;
}

function bet() {
  byId("tip").textContent = "";
  send("bet", { amount: Math.min(stakeInCents(), Number.MAX_SAFE_INTEGER) });
}

function bettingControls() {
  const chips = [1, 5, 25, 100].map((units) => {
    const onclick = () => setStake(`${(stakeInCents() + 100 * units) / 100}`);
    const [id, className, ariaLabel] = [`chip-${units}`, chipClass(100 * units), `Add ${units}`];
    return element("button", { id, className, ariaLabel, onclick }, `${units}`);
  });
  const box = numberBox("stake", "Bet", "do-bet", {
    min: "0",
    step: "any",
    value: stake,
    oninput: () => {
      stake = input("stake").value;
    },
  });
  const confirm = button("Bet", bet, { key: "B", primary: true });
  return [
    element("span", {}, ...chips),
    element(
      "span",
      {},
      button("Clear", () => setStake("")),
      box,
      confirm,
    ),
  ];
}

/** @returns {[string, Node[], string]} the status line, the controls and what they ask */
function situation() {
  const { view, seat } = state;
  const me = view.seats.find((it) => it.seat === seat);
  const current = view.seats.find((it) => it.seat === view.current_player);
  if (current && current === me) {
    const status = view.phase === "offers" ? "Before the dealer looks:" : "Your turn";
    return [status, view.legal_actions.map(actionButton), `decision ${state.turn}`];
  }
  if (current) return [`${current.name} to play`, [], "watching"];
  if (!me) return ["Take a seat to play", [], ""];
  if (me.next_bet > 0) {
    const takeBack = button("Take bet back", () => send("clear_bet"));
    return ["Waiting for the others to bet", [takeBack], "waiting"];
  }
  const quiz = countQuestion(view, showControls);
  if (quiz) return ["What is the running count?", quiz, "quiz"];
  const verb = me.net > 0 ? "won" : "lost";
  const result = me.net === 0 ? "" : `You ${verb} ${money(Math.abs(me.net))}. `;
  if (me.chips < Math.max(view.rules.min_bet, 100)) {
    const more = button("Take 1,000 more", () => send("more_chips"), { primary: true });
    return [`${result}You are out of chips`, [more], "broke"];
  }
  return [`${result}Place your bet`, bettingControls(), `bet ${view.round}`];
}

async function showControls() {
  const [status, controls, question] = situation();
  showCount(state.view);
  const away = state.view.seats.filter((it) => !state.present.includes(it.seat));
  const leaving = "Leave your seat? Your chips are kept in case you sit down again.";
  showSituation({ status, controls, question, leaving, away });
  const wantsAdvice = input("coach").checked && state.view.legal_actions.length > 0;
  if (wantsAdvice && coaching?.turn !== state.turn) {
    coaching = { turn: state.turn };
    const reply = await request({ type: "advise" });
    if (reply.turn !== state.turn) return;
    coaching = reply;
    showControls();
  }
}

byId("chart").setAttribute("href", `/chart.html#${roomId}`);
byId("drill").setAttribute("href", `/drill.html#${roomId}`);
input("coach").checked = localStorage.getItem("coach") === "true";
input("coach").onchange = () => {
  localStorage.setItem("coach", `${input("coach").checked}`);
  showControls();
};
const fit = fitBoard(24, 130);
setUpCounting(() => {
  showControls();
  fit();
});
join((next) => {
  const { min_bet, max_bet } = next.view.rules;
  if (!state) stake = `${Math.min(Math.max(10_00, min_bet), max_bet ?? Infinity) / 100}`;
  state = next;
  showFelt(state);
  showControls();
  fit();
});
