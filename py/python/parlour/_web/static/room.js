// What every game's page shares: the seat, the clock, the log and the news.

import { button, byId, capitalised, element, fill, notify } from "./dom.js";
import { buildShell, closeDialogsOfTheTurn, closeMenu, confirmed } from "./shell.js";
import { connect, request } from "./socket.js";

/**
 * @template View
 * @typedef {object} State
 * @property {number} turn
 * @property {number | null} seat
 * @property {number | null} seconds_left
 * @property {number[]} present
 * @property {{ kind: string, text: string, is_news?: boolean, seat?: number | null,
 *   card?: string | null, place?: string }[]} events
 * @property {string[]} log
 * @property {number} log_length
 * @property {View} view
 */

/**
 * @typedef {object} Situation what a game's page says about its state
 * @property {string} status
 * @property {(Node | false)[]} controls
 * @property {string} question changes whenever the controls start to mean something else
 * @property {string} leaving what to ask before giving the seat up
 * @property {{ seat: number, name: string }[]} away
 */

const NEWS_MS = 12_000;

let turn = 0;
let linesLogged = 0;
/** @type {number | null} */
let deadline = null;
let isSeated = false;
let newsTimer = 0;
const guard = { pending: 0, isOffline: false };

function updateGuard() {
  const isClosed = guard.pending > 0 || guard.isOffline;
  byId("controls").ariaDisabled = `${isClosed}`;
}

/**
 * Sends a move. The controls do nothing until it is answered. A refusal is shown.
 * @param {string} type
 * @param {object} [fields]
 * @returns {Promise<any>} the acknowledgement or the error
 */
export async function send(type, fields) {
  notify("");
  showNews([]);
  guard.pending += 1;
  updateGuard();
  const reply = await request({ type, turn, ...fields });
  guard.pending -= 1;
  updateGuard();
  if (reply.type === "error") notify(reply.message);
  return reply;
}

/** @param {Situation} situation */
export function showSituation({ status, controls, question, leaving, away }) {
  if (guard.isOffline) return;
  byId("status").textContent = status;
  fill("controls", controls);
  if (question !== byId("controls").dataset.about) closeDialogsOfTheTurn();
  byId("controls").dataset.about = question;

  /** @type {(label: string, query: string, move: () => unknown) => HTMLElement} */
  const asking = (label, query, move) =>
    button(label, async () => {
      if (!(await confirmed(query, label.split(" ")[0]))) return;
      closeMenu();
      move();
    });
  const removals = away.map(({ seat, name }) =>
    asking(`Remove ${name}`, `${name} is away. Give up their seat?`, () =>
      send("remove", { seat }),
    ),
  );
  fill(
    "seat-buttons",
    isSeated ? [asking("Leave seat", leaving, () => send("leave")), ...removals] : [],
  );
}

/** @param {string[]} lines */
function showNews(lines) {
  byId("news").textContent = lines.map((line) => `${line}.`).join(" ");
  clearTimeout(newsTimer);
  if (lines.length > 0) newsTimer = setTimeout(() => showNews([]), NEWS_MS);
}

/** @param {State<unknown>} state */
function showLog({ log: lines, log_length }) {
  // Adding only the new lines keeps a screen reader from reading them all again.
  const [log, unseen] = [byId("log"), log_length - linesLogged];
  linesLogged = log_length;
  if (unseen <= 0) return;
  if (unseen > lines.length) log.replaceChildren();
  log.append(...lines.slice(-unseen).map((line) => element("li", {}, line)));
  while (log.children.length > 300) log.firstChild?.remove();
  log.scrollTop = log.scrollHeight;
}

function showClock() {
  const seconds = deadline === null ? 0 : Math.ceil((deadline - Date.now()) / 1000);
  const text = seconds > 1 ? `${seconds} s` : "";
  if (byId("clock").textContent === text) return;
  byId("clock").textContent = text;
  byId("clock").className = seconds <= 10 ? "urgent" : "";
}

/** @param {boolean} isOffline */
function setOffline(isOffline) {
  guard.isOffline = byId("board").inert = byId("sit").inert = isOffline;
  document.body.classList.toggle("offline", isOffline);
  updateGuard();
}

/** @param {(state: State<any>) => void} show */
export function join(show) {
  buildShell((name) => send("sit", { name }));
  setInterval(showClock, 250);

  const onState = (/** @type {State<unknown>} */ state) => {
    setOffline(false);
    [turn, isSeated] = [state.turn, state.seat !== null];
    deadline = state.seconds_left === null ? null : Date.now() + 1000 * state.seconds_left;
    if (isSeated) byId("name").blur();
    byId("sit").hidden = isSeated;
    byId("controls").hidden = !isSeated;
    showClock();
    showLog(state);
    const news = state.events.filter((event) => event.is_news).map((event) => event.text);
    if (news.length > 0) showNews(news.slice(-3));
    show(state);
  };
  connect(onState, (why) => {
    setOffline(true);
    deadline = null;
    byId("status").textContent = capitalised(why);
  });
}
