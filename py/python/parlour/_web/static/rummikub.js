// The Rummikub page: the lobby, turns and hints.

import { moveInWords } from "./art.js";
import { showBoard } from "./board.js";
import { button, byId, element, fill } from "./dom.js";
import { Draft } from "./draft.js";
import { join, send } from "./room.js";

/**
 * @typedef {{ seat: number | null, rack: string[], table: string[][], rack_sizes: number[],
 *   has_opened: boolean[], pool_size: number, current_player: number, winner: number | null,
 *   scores: number[] | null, rules: { opening_points: number } }} Game
 * @typedef {{ seat: number, name: string, bot: string | null }} Player
 */

/** @type {import("./room.js").State<{ players: Player[], order: number[], game: Game | null }>} */
let state;
let draft = new Draft([], []);
let order = "colour";

/** @param {Player} player */
function playerItem({ seat, name, bot }) {
  const { game } = state.view;
  const place = state.view.order.indexOf(seat);
  const notes = [
    seat === state.seat && "you",
    game && (game.scores ? `${game.scores[place]} points` : `${game.rack_sizes[place]} tiles`),
    !bot && !state.present.includes(seat) && "away",
  ];
  const isCurrent = game?.winner === null && game.current_player === place;
  const note = element("small", {}, notes.filter(Boolean).join(", "));
  return element(
    "li",
    { className: isCurrent ? "current" : "", ariaCurrent: `${isCurrent}` },
    `${name} `,
    note,
  );
}

async function showHint() {
  const reply = await send("advise");
  if (reply?.turn !== state.turn) return;
  const layOut = button("Lay it out", () => change(() => draft.adopt(reply.advice.table)));
  fill("hint", [...moveInWords(reply.advice), reply.advice.played.length > 0 && layOut]);
  byId("hint").hidden = false;
}

/** @param {() => void} edit */
function change(edit) {
  edit();
  show();
}

function sortButton() {
  const other = order === "colour" ? "number" : "colour";
  const swap = () => {
    order = other;
  };
  return button(`Sort by ${other}`, () => change(swap), { key: "S" });
}

/** @param {Game} game */
function turnControls(game) {
  const isUntouched = draft.history.length === 0;
  return [
    button("Play", () => send("play", { table: draft.table() }), {
      key: "P",
      primary: true,
      disabled: isUntouched,
    }),
    button(game.pool_size > 0 ? "Draw" : "Pass", () => send("draw"), { key: "D" }),
    button("Undo", () => change(() => draft.undo()), { key: "U", disabled: isUntouched }),
    button("Hint", showHint, { key: "H" }),
    sortButton(),
  ];
}

function lobbyControls() {
  const { players, game } = state.view;
  return [
    button(game ? "Play again" : "Deal", () => send("start"), {
      primary: true,
      disabled: players.length < 2,
    }),
    button("Add an easy bot", () => send("add_bot", { bot: "simple" })),
    button("Add a hard bot", () => send("add_bot", { bot: "solver" })),
    players.some((player) => player.bot) && button("Remove bots", () => send("remove_bots")),
  ];
}

/** @returns {[string, (Node | false)[]]} the status line and the controls */
function situation() {
  const { players, game, order: seats } = state.view;
  /** @param {number} place */
  const nameAt = (place) => players.find((player) => player.seat === seats[place])?.name;
  if (!game || game.winner !== null) {
    const status = game
      ? `${nameAt(game.winner ?? 0)} wins`
      : "Invite friends or add bots, then deal";
    return state.seat === null ? ["Take a seat to play", []] : [status, lobbyControls()];
  }
  const pool = `${game.pool_size} tiles in the pool.`;
  if (game.seat !== game.current_player) {
    return [
      `${nameAt(game.current_player)} to play. ${pool}`,
      [game.seat !== null && sortButton()],
    ];
  }
  const task = game.has_opened[game.seat] ? "" : `: open with ${game.rules.opening_points} points`;
  return [`Your turn${task}. ${pool}`, turnControls(game)];
}

function show() {
  const { players, game } = state.view;
  const [status, controls] = situation();
  const canMove = game?.winner === null && game.seat === game.current_player;
  fill("players", players.map(playerItem));
  showBoard(draft, { canMove, order, onChange: show });
  byId("status").textContent = status;
  fill("controls", controls);
}

join((next) => {
  // Someone's coming or going must not undo a turn in progress.
  const isNewPosition = JSON.stringify(next.view.game) !== JSON.stringify(state?.view.game);
  state = next;
  if (isNewPosition) {
    draft = new Draft(state.view.game?.rack ?? [], state.view.game?.table ?? []);
    byId("hint").hidden = true;
  }
  show();
});
