// The shapes of a Settlers view, and how its parts are put into words and icons.

import { capitalised, element } from "../dom.js";

/**
 * @typedef {{ give: number[], get: number[] }} Offer
 * @typedef {{ points: number, resource_count: number, card_count: number, played: string[],
 *   settlements: string[], cities: string[], roads: string[], ships: string[], route: number,
 *   wonder: number | null, level: number, rates: number[], pending: number,
 *   answer: "accept" | "decline" | { counter: Offer } | null }} Seat
 * @typedef {{ index: number, name: string, cost: number[], owner: number | null, level: number,
 *   levels: number, points: number, unmet: string[] }} Wonder
 * @typedef {{ scenario: string, vp_to_win: number, limited_bank: boolean }} Rules
 * @typedef {{ seat: number | null, resources: number[], cards: string[], new_cards: string[],
 *   legal_actions: string[], may_offer: boolean, phase: string, turn: number,
 *   current_player: number | null, winner: number | null, roll: number | null,
 *   free_pieces: number, offer: Offer | null, seats: Seat[], wonders: Wonder[],
 *   longest_route: number | null, largest_army: number | null, robber: string | null,
 *   pirate: string | null, card_played: boolean, is_paired: boolean, bank: number[],
 *   deck_size: number, rules: Rules,
 *   board: { hexes: [string, string, number][], ports: [string, string][] } }} Game
 * @typedef {Omit<import("../lobby.js").Lobby, "game"> &
 *   { game: Game | null, rules: Rules, has_fast_bots: boolean, has_review: boolean }} View
 * @typedef {import("../room.js").State<View>} State
 */

export const RESOURCES = ["clay", "ore", "sheep", "wheat", "wood"];

/** @type {Record<string, string>} */
export const CARD_EFFECTS = {
  knight: "Move the robber, and take a card. Three knights can win the largest army.",
  road_building: "Place two roads, or ships if the game has them, for nothing.",
  year_of_plenty: "Take any two resources from the bank.",
  monopoly: "Take all of one resource from the other players.",
  victory_point: "It counts as a point that the others cannot see.",
};

/** @param {string} word */
export const spaced = (word) => word.replaceAll("_", " ");

/** @param {number[]} amounts */
export const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);

/**
 * Like "1 clay, 2 wood".
 * @param {number[]} amounts
 */
export const inWords = (amounts) =>
  RESOURCES.flatMap((kind, index) => (amounts[index] ? `${amounts[index]} ${kind}` : [])).join(
    ", ",
  );

/**
 * One resource's name for each card.
 * @param {number[]} amounts
 */
export const cardByCard = (amounts) =>
  RESOURCES.flatMap((kind, index) => Array(amounts[index]).fill(kind));

/** @param {string} kind */
export const icon = (kind) => element("img", { src: `/art/resource/${kind}.svg`, alt: "" });

/**
 * The hexes, and the port if there is one, that a node or an edge touches.
 * @param {Game} game
 * @param {string} place
 */
export function surroundings({ board }, place) {
  const nodes = place.split("-").map(Number);
  const touches = (/** @type {number} */ hex, /** @type {number} */ node) =>
    hex === node || [255, 256, 257].includes(Math.abs(hex - node));
  const land = board.hexes
    .filter(([hex, terrain]) => terrain !== "sea" && nodes.every((it) => touches(Number(hex), it)))
    .map(([, terrain, number]) => (number ? `${terrain} ${number}` : terrain));
  const ports = board.ports
    .filter(([edge]) => edge.split("-").includes(place))
    .map(([, kind]) => (kind === "any" ? "3:1 port" : `${kind} port`));
  return [...land, ...ports].join(", ") || "open sea";
}

/**
 * What a button that takes this action says.
 * @param {string} action
 * @param {Game} game
 * @param {string[]} names
 */
export function labelOf(action, game, names) {
  const [kind, first, second] = action.split(" ");
  const rate = game.seats[game.seat ?? 0].rates[RESOURCES.indexOf(first)];
  /** @type {Record<string, string>} */
  const labels = {
    move_ship: "Move the ship here",
    buy_card: "Buy a card",
    monopoly: `Take all ${first}`,
    trade: `Trade ${rate} ${first} for 1 ${second}`,
    wonder: `Build the ${game.wonders[Number(first) - 1]?.name}`,
    robber: "Move the robber here",
    pirate: "Move the pirate here",
    offer: `Offer ${action.slice("offer ".length)}`,
    rob: `Rob ${names[Number(first)]}`,
    confirm: `Trade with ${names[Number(first)]}`,
    cancel: "Withdraw",
    end_turn: game.phase === "special_building" ? "Done" : "End turn",
  };
  if (kind in labels) return labels[kind];
  if (kind in CARD_EFFECTS) return `Play ${spaced(kind)}`;
  return first?.startsWith("0x") ? `Build a ${kind}` : capitalised(action);
}

/** @param {string} unmet like "needs 2 cities, has 1" */
export const needInWords = (unmet) =>
  capitalised(unmet)
    .replace(/1 (settlement|city) (.+), has 0$/, "a $1 $2")
    .replace(/, has (\d+)/, " (you have $1)");

/** @param {string} action */
export const kindOf = (action) => action.split(" ")[0];

/** @param {string} action */
export const placesOf = (action) => action.split(" ").filter((word) => word.startsWith("0x"));

/** @param {number} place */
export const emblem = (place) => element("img", { src: `/art/seat/${place}.svg`, alt: "" });

/**
 * Why a card in the hand cannot be played now.
 * @param {Game} game
 * @param {string} card
 */
export function whyUnplayable(game, card) {
  if (card === "victory_point") return "";
  if (game.turn !== game.seat) return "You can play it on your own turn.";
  if (!game.cards.includes(card)) return "You cannot play it in the turn in which you bought it.";
  if (game.card_played) return "You have already played a card in this turn.";
  if (["roll", "build"].includes(game.phase))
    return "You have no piece to place, or nowhere to put one.";
  return "Finish what you are doing first.";
}
