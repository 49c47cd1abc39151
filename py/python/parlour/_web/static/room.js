// What both games share: the connection, the seat, the invitation, the clock and the log.

import { byId, element, input, notify } from "./dom.js";

/**
 * @template View
 * @typedef {object} State
 * @property {number} turn
 * @property {number | null} seat
 * @property {number | null} seconds_left
 * @property {number[]} present
 * @property {{ kind: string, seat?: number | null, card?: string | null }[]} events
 * @property {string[]} log
 * @property {View} view
 */

export const roomId = location.pathname.split("/")[2];

function randomHex() {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return [...words].map((word) => word.toString(16).padStart(8, "0")).join("");
}

// Whoever has this secret has this browser's seat.
const token = localStorage.getItem("token") ?? randomHex();
localStorage.setItem("token", token);

/** @type {Map<string, { text: string, resolve: (reply: any) => void }>} */
const unanswered = new Map();
/** @type {WebSocket} */
let socket;
let turn = 0;
/** @type {number | null} */
let deadline = null;

/**
 * Sends a message, again after a lost connection if need be: the server applies each id once.
 * A refusal is shown, and gives null.
 * @param {string} type
 * @param {object} [fields]
 * @returns {Promise<any>}
 */
export function send(type, fields) {
  const id = randomHex();
  const text = JSON.stringify({ id, type, turn, ...fields });
  if (socket.readyState === WebSocket.OPEN) socket.send(text);
  return new Promise((resolve) => unanswered.set(id, { text, resolve }));
}

/** @param {(state: State<any>) => void} show */
export function join(show) {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/rooms/${roomId}`);
  socket.onopen = () => {
    socket.send(JSON.stringify({ token }));
    for (const { text } of unanswered.values()) socket.send(text);
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "state") {
      showShared(message);
      show(message);
      return;
    }
    if (message.type === "error") notify(message.message);
    unanswered.get(message.id)?.resolve(message.type === "ack" ? message : null);
    unanswered.delete(message.id);
  };
  socket.onclose = ({ reason }) => {
    const isGone = reason === "no_room";
    byId("status").textContent = isGone ? "This room has closed." : "Reconnecting…";
    if (!isGone) setTimeout(() => join(show), 1000 + 1000 * Math.random());
  };
}

/** @param {State<unknown>} state */
function showShared(state) {
  turn = state.turn;
  deadline = state.seconds_left === null ? null : Date.now() + 1000 * state.seconds_left;
  byId("sit").hidden = state.seat !== null;
  byId("leave").hidden = state.seat === null;
  showClock();

  // Adding only the new lines keeps a screen reader from reading them all again.
  const log = byId("log");
  const lines = state.events.length > 0 ? state.log.slice(-state.events.length) : [];
  const isCurrent = state.events.length > 0 || log.lastChild?.textContent === state.log.at(-1);
  if (!isCurrent) log.replaceChildren();
  log.append(...(isCurrent ? lines : state.log).map((line) => element("li", {}, line)));
  while (log.children.length > 300) log.firstChild?.remove();
  log.scrollTop = log.scrollHeight;
}

function showClock() {
  const seconds = deadline === null ? 0 : Math.ceil((deadline - Date.now()) / 1000);
  byId("clock").textContent = seconds > 1 ? `${seconds} s` : "";
}
setInterval(showClock, 250);

input("name").value = localStorage.getItem("name") ?? "";
byId("sit").onsubmit = (event) => {
  event.preventDefault();
  localStorage.setItem("name", input("name").value);
  input("name").blur();
  send("sit", { name: input("name").value });
};
byId("leave").onclick = () => send("leave");
byId("invite").onclick = async () => {
  try {
    await navigator.clipboard.writeText(location.href);
    notify("The link is copied. Send it to your friends.");
  } catch {
    // Browsers offer the clipboard only to secure pages.
    prompt("Send this link to your friends:", location.href);
  }
};
