// The shapes of a Settlers view, and how its parts are put into words and icons.

import { capitalised, element } from "../dom.js";

/**
 * @typedef {{ give: number[], get: number[] }} Offer
 * @typedef {{ points: number, resource_count: number, card_count: number, played: string[],
 *   settlements: string[], cities: string[], roads: string[], ships: string[], route: number,
 *   wonder: number | null, level: number, rates: number[], pending: number,
 *   answer: "accept" | "decline" | { counter: Offer } | null }} Seat
 * @typedef {{ index: number, name: string, cost: number[], owner: number | null, level: number,
 *   unmet: string[] }} Wonder
 * @typedef {{ scenario: string, vp_to_win: number, limited_bank: boolean }} Rules
 * @typedef {{ seat: number | null, resources: number[], cards: string[], new_cards: string[],
 *   legal_actions: string[], may_offer: boolean, phase: string, turn: number,
 *   current_player: number | null, winner: number | null, roll: number | null,
 *   free_pieces: number, offer: Offer | null, seats: Seat[], wonders: Wonder[],
 *   longest_route: number | null, largest_army: number | null, robber: string, bank: number[],
 *   deck_size: number, rules: Rules,
 *   board: { hexes: [string, string, number][], ports: [string, string][] } }} Game
 * @typedef {Omit<import("../lobby.js").Lobby, "game"> &
 *   { game: Game | null, rules: Rules, has_fast_bots: boolean }} View
 * @typedef {import("../room.js").State<View>} State
 */

export const RESOURCES = ["clay", "ore", "sheep", "wheat", "wood"];

/** @type {Record<string, string>} */
export const CARD_EFFECTS = {
  knight: "Move the robber, and take a card. Three knights can win the largest army.",
  road_building: "Place two roads or ships for nothing.",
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
    rob: `Rob ${names[Number(first)]}`,
    confirm: `Trade with ${names[Number(first)]}`,
    cancel: "Withdraw",
    end_turn: game.phase === "special_building" ? "Done" : "End turn",
  };
  if (kind in labels) return labels[kind];
  if (kind in CARD_EFFECTS) return `Play ${spaced(kind)}`;
  return first?.startsWith("0x") ? `Build a ${kind}` : capitalised(action);
}

/**
 * The core names a wonder's sites N1 and N2, and the board shows them as marks.
 * @param {string} unmet
 */
export const needInWords = (unmet) =>
  capitalised(unmet)
    .replace(/1 settlement on N1.*/, "a settlement on a wall mark, by the desert")
    .replace(/1 settlement on N2.*/, "a settlement on a bridge mark, at the strait")
    .replace(/1 city at a port.*/, "a city at a port")
    .replace(/, has (\d+)/, " (you have $1)");
