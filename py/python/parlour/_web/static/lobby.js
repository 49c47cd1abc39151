// What Rummikub's and Settlers' pages show between games.

import { button } from "./dom.js";
import { send } from "./room.js";

/**
 * @typedef {{ seat: number, name: string, bot: string | null }} Player
 * @typedef {{ players: Player[], order: (number | null)[], dealt: string[], game: unknown,
 *   counts?: number[] | null }} Lobby
 * @typedef {import("./room.js").State<Lobby>} State
 */

/** @param {State} state */
export const awayIn = ({ view, present }) =>
  view.players.filter((it) => !it.bot && !present.includes(it.seat));

/**
 * A word to put beside a player's name, if any is needed.
 * @param {State} state
 * @param {number | null} seat
 */
export function presenceOf(state, seat) {
  if (!state.view.players.some((it) => it.seat === seat)) return "left";
  return seat === state.seat ? "you" : awayIn(state).some((it) => it.seat === seat) && "away";
}

/**
 * @param {State} state
 * @param {string} start the label of the button that starts the first game
 * @param {Record<string, string>} bots how each is spoken of, like "an easy bot"
 */
export function lobbyControls(state, start, bots) {
  const { players, game } = state.view;
  const counts = state.view.counts ?? [2, 3, 4, 5, 6];
  const canStart = counts.includes(players.length - awayIn(state).length);
  const disabled = players.length >= Math.max(...counts);
  return [
    button(game ? "Play again" : start, () => send("start"), {
      primary: true,
      disabled: !canStart,
    }),
    ...Object.entries(bots).map(([bot, name]) =>
      button(`Add ${name}`, () => send("add_bot", { bot }), { disabled }),
    ),
    players.some((player) => player.bot) && button("Remove bots", () => send("remove_bots")),
  ];
}
