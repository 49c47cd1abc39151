// The connection to a room. It notices a silent drop, reconnects, and sends again what was lost.

const QUIET_MS = 3000;
const ANSWER_MS = 3000;
/** After these, trying again cannot help. */
const FINAL = ["no_room", "damaged", "newer_format"];

export const roomId = location.pathname.split("/")[2] ?? location.hash.slice(1).split("/")[0];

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

/**
 * Sends a message, again after a lost connection if need be: the server applies each id once.
 * @param {object} message
 * @returns {Promise<any>} the acknowledgement or the error
 */
export function request(message) {
  const id = randomHex();
  const text = JSON.stringify({ id, ...message });
  if (socket.readyState === WebSocket.OPEN) socket.send(text);
  return new Promise((resolve) => unanswered.set(id, { text, resolve }));
}

/**
 * @param {(state: any) => void} onState
 * @param {(why: string) => void} onLost
 */
export function connect(onState, onLost) {
  const own = new WebSocket(`${location.origin.replace("http", "ws")}/api/rooms/${roomId}`);
  socket = own;
  let watchdog = setTimeout(giveUp, QUIET_MS + ANSWER_MS);
  /** @type {{ reason: string, message: string } | null} */
  let refusal = null;

  function giveUp() {
    clearTimeout(watchdog);
    own.onclose = own.onmessage = own.onopen = null;
    own.close();
    if (refusal && FINAL.includes(refusal.reason)) return onLost(refusal.message);
    onLost(refusal ? `${refusal.message}. Trying again…` : "No connection. Trying again…");
    setTimeout(() => connect(onState, onLost), 1000 + 1000 * Math.random());
  }

  function ping() {
    own.send(JSON.stringify({ id: "", type: "ping" }));
    watchdog = setTimeout(giveUp, ANSWER_MS);
  }

  own.onclose = giveUp;
  own.onopen = () => {
    own.send(JSON.stringify({ token }));
    for (const { text } of unanswered.values()) own.send(text);
  };
  own.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(ping, QUIET_MS);
    const message = JSON.parse(data);
    if (message.type === "state") return onState(message);
    if (message.id === null) refusal = message;
    unanswered.get(message.id)?.resolve(message);
    unanswered.delete(message.id);
  };
}
