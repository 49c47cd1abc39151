// The Rummikub page: the lobby, turns and hints.

import { moveSteps, moveTitle, tileImage } from "./art.js";
import { showBoard } from "./board.js";
import { button, byId, counted, element, fill } from "./dom.js";
import { Draft } from "./draft.js";
import { awayIn, lobbyControls, presenceOf } from "./lobby.js";
import { join, send, showSituation } from "./room.js";
import { confirmed, fitBoard } from "./shell.js";
import { roomId } from "./socket.js";

/**
 * @typedef {{ seat: number | null, rack: string[], table: string[][], rack_sizes: number[],
 *   has_opened: boolean[], pool_size: number, current_player: number, winner: number | null,
 *   scores: number[] | null, rules: { opening_points: number } }} Game
 * @typedef {Omit<import("./lobby.js").Lobby, "game"> & { game: Game | null, racks: string[][] | null }} View
 */

const BOTS = { simple: "an easy bot", solver: "a hard bot", patient: "a master bot" };
const HOW_TO_MOVE = matchMedia("(hover: none)").matches
  ? "Drag tiles to the table, or tap some and then a + or New meld."
  : "Drag tiles, or use the arrows and Space to pick some, then M to move them there or N for a new meld.";

/** @type {import("./room.js").State<View>} */
let state;
const draft = Draft.load(roomId);
let order = "colour";
/** @type {import("./art.js").Move | null} */
let hint = null;
/** @type {{ layout: unknown, melds: number[] } | null} which melds the server refused, and when */
let refusal = null;

const isMyTurn = (/** @type {Game | null} */ it) =>
  it?.winner === null && it.seat === it.current_player;

/**
 * @param {string} name
 * @param {(string | false | null | undefined)[]} notes
 * @param {boolean} isCurrent
 * @param {string[]} [rack] what was left on it at the end
 */
function playerItem(name, notes, isCurrent, rack = []) {
  const note = element("small", {}, notes.filter(Boolean).join(", "));
  const properties = { className: isCurrent ? "current" : "", ariaCurrent: `${isCurrent}` };
  return element(
    "li",
    properties,
    element("bdi", {}, name),
    " ",
    note,
    rack.length > 0 && element("span", { className: "left" }, ...rack.map(tileImage)),
  );
}

/** Those who were dealt in come first, in their order of play. */
function playerItems() {
  const { players, game, order: seats, dealt } = state.view;
  const playing = dealt.map((name, place) => {
    const figure = game?.scores
      ? counted(game.scores[place], "point")
      : counted(game?.rack_sizes[place] ?? 0, "tile");
    const isCurrent = (game?.winner ?? game?.current_player) === place;
    return playerItem(
      name,
      [presenceOf(state, seats[place]), figure],
      isCurrent,
      state.view.racks?.[place],
    );
  });
  const waiting = players.filter((it) => !seats.includes(it.seat));
  return [
    ...playing,
    ...waiting.map((it) =>
      playerItem(it.name, [presenceOf(state, it.seat), game && "next game"], false),
    ),
  ];
}

/** @param {() => void} edit */
function change(edit) {
  edit();
  show();
}

async function askForHint() {
  const reply = await send("advise");
  if (reply.turn !== state.turn) return;
  hint = reply.advice;
  show();
}

async function play() {
  const { layout } = draft;
  const reply = await send("play", { table: draft.table() });
  refusal = reply.melds ? { layout, melds: reply.melds } : null;
  if (refusal) show();
}

/** @param {string} label */
async function draw(label) {
  const question = `Put the tiles that you moved back, and ${label.toLowerCase()}?`;
  const { turn } = state;
  if (draft.history.length === 0 || (await confirmed(question, label, { isAboutThisTurn: true })))
    send("draw", { turn });
}

function sortButton() {
  const swap = () => {
    order = order === "colour" ? "number" : "colour";
  };
  return button("Sort", () => change(swap), { key: "S" });
}

/** @param {Game} game */
function turnControls(game) {
  const disabled = draft.history.length === 0;
  const label = game.pool_size > 0 ? "Draw" : "Pass";
  return [
    button("Play", play, { key: "P", primary: true, disabled }),
    button("Undo", () => change(() => draft.undo()), { key: "U", disabled }),
    button("Hint", askForHint, { key: "H" }),
    sortButton(),
    button(label, () => draw(label), { key: "D" }),
  ];
}

/** @returns {[string, (Node | false)[], string]} the status line, the controls and what they ask */
function situation() {
  const { game, dealt } = state.view;
  if (!game || game.winner !== null) {
    const invitation =
      state.seat === null ? "Take a seat to play" : "Invite friends or add bots, then deal";
    const how = game?.rack_sizes.every(Boolean) ? " with the lowest rack, as the pool ran out" : "";
    const status = game ? `${dealt[game.winner ?? 0]} wins${how}` : invitation;
    return [status, lobbyControls(state, "Deal", BOTS), `lobby ${state.turn}`];
  }
  const pool = `${counted(game.pool_size, "tile")} to draw.`;
  if (game.seat !== game.current_player) {
    const status = `${dealt[game.current_player]} to play. ${pool}`;
    return [status, [game.seat !== null && sortButton()], "watching"];
  }
  const task = game.has_opened[game.seat] ? "" : `: open with ${game.rules.opening_points}`;
  return [`Your turn${task}. ${pool}`, turnControls(game), `turn ${state.turn}`];
}

function tip() {
  const move = hint;
  if (!move) return [isMyTurn(state.view.game) && new Text(HOW_TO_MOVE)];
  const layOut = () => {
    draft.adopt(move);
    hint = null;
  };
  const canPlay = move.played.length > 0;
  const title = element("b", {}, moveTitle(move));
  const head = element(
    "span",
    { className: "bar" },
    title,
    canPlay && button("Lay it out", () => change(layOut)),
  );
  return [head, canPlay && moveSteps(move)];
}

function show() {
  const { game } = state.view;
  const [status, controls, question] = situation();
  const isPlaying = game?.winner === null && game.seat !== null;
  const leaving = isPlaying
    ? "Leave the game? A bot will take your tiles over."
    : "Leave your seat?";
  const refused = refusal?.layout === draft.layout ? refusal.melds : [];
  fill("players", playerItems());
  showBoard(draft, { canMove: isMyTurn(game), order, refused, onChange: show });
  byId("rack").hidden = !game || game.seat === null || game.winner !== null;
  showSituation({ status, controls, question, leaving, away: awayIn(state) });
  fill("tip", tip());
  draft.save(roomId);
  fit();
}

/** @param {Game | null} game */
function followPosition(game) {
  // Someone's coming or going must not undo a turn in progress.
  const position = JSON.stringify(game);
  if (position === draft.position) return;
  /** @type {Game | null} */
  const earlier = JSON.parse(draft.position || "null");
  const isSameGame = earlier?.winner === null && earlier.seat === game?.seat;
  const cause = isSameGame ? (isMyTurn(earlier) ? "mine" : "theirs") : "new game";
  draft.restart(game?.rack ?? [], game?.table ?? [], cause);
  draft.position = position;
  hint = null;
}

const fit = fitBoard(17, 54);
join((next) => {
  state = next;
  followPosition(state.view.game);
  show();
});
