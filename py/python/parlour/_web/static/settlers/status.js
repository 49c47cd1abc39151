// The line that says who must do what.

import { counted } from "../dom.js";
import { inWords } from "./words.js";

/** @typedef {import("./words.js").Game} Game */

/**
 * @param {Game} game
 * @param {string[]} names
 */
function offerStatus({ offer, seat, turn, seats }, names) {
  if (!offer) return "";
  const terms = `${inWords(offer.give)} for ${inWords(offer.get)}`;
  if (seat !== turn) return `${names[turn]} offers ${terms}.`;
  const answers = seats.flatMap(({ answer }, place) => {
    if (answer === null || answer === "decline") return [];
    if (answer === "accept") return `${names[place]} accepts.`;
    const { give, get } = answer.counter;
    return `${names[place]} would give ${inWords(give)} for ${inWords(get)}.`;
  });
  return [`You offer ${terms}.`, ...answers].join(" ");
}

/**
 * @param {Game} game
 * @param {string[]} names
 * @param {boolean} hasShips
 */
export function statusOf(game, names, hasShips) {
  if (game.winner !== null)
    return game.winner === game.seat ? "You win" : `${names[game.winner]} wins`;
  if (game.phase === "offer") return offerStatus(game, names);
  if (game.seat === null || game.legal_actions.length === 0) {
    /** @type {Record<string, string>} */
    const doings = { discard: "to discard", take: "to take cards", special_building: "may build" };
    return `${names[game.current_player ?? 0]} ${doings[game.phase] ?? "to play"}`;
  }
  const cards = counted(game.seats[game.seat].pending, "card");
  const piece = hasShips ? "road or ship" : "road";
  /** @type {Record<string, string>} */
  const tasks = {
    setup_settlement: `Place your ${game.seats[game.seat].settlements.length ? "second" : "first"} settlement`,
    setup_road: `Place a ${piece} beside it`,
    roll: "Your turn: roll the dice",
    discard: `A 7: discard ${cards}`,
    take: `Take ${cards} from the bank`,
    robber: game.legal_actions.some((it) => it.startsWith("pirate"))
      ? "Move the robber or the pirate"
      : "Move the robber",
    rob: "Choose whom to rob",
    road_building: `Place a free ${piece}, ${game.free_pieces} to go`,
    build: game.is_paired
      ? "Your paired turn: build, or trade with the bank"
      : "Build, trade or end your turn",
    special_building: "You may build before the next turn",
  };
  return tasks[game.phase];
}
