// Cards and tiles as images, named for screen readers.

import { counted, element } from "./dom.js";

/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", S: "spades", H: "hearts", D: "diamonds" };
/** @type {Record<string, string>} */
const COLORS = { R: "red", G: "green", Y: "yellow", B: "blue", K: "black", O: "orange" };

/** @param {string | null} card null is face down */
export function cardImage(card) {
  const alt = card ? `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}` : "face-down card";
  return element("img", { src: `/art/card/${card ?? "back"}.svg`, alt });
}

/** @param {string} tile */
export function tileImage(tile) {
  const alt = tile === "J" ? "joker" : `${COLORS[tile[0]]} ${tile.slice(1)}`;
  return element("img", { src: `/art/tile/${tile}.svg`, alt });
}

/** @param {string} rules as the core abbreviates them */
export function rulesInWords(rules) {
  return rules
    .replace("S17", "dealer stands on soft 17")
    .replace("H17", "dealer hits soft 17")
    .replace("DAS", "double after a split");
}

/**
 * @typedef {object} Move
 * @property {string[]} played
 * @property {number} points
 * @property {string[]} rack
 * @property {string[][]} table
 * @property {boolean[][]} from_rack
 * @property {number | null} opening what an opening's melds are worth
 * @property {{ kind: string, text: string }[]} steps
 */

/** @param {Move} move */
export function moveTitle({ played, points, opening }) {
  if (played.length === 0) return "No move: draw a tile";
  const tiles = counted(played.length, "tile");
  return opening
    ? `Open with ${tiles}, worth ${opening}`
    : `Play ${tiles}, shedding ${counted(points, "point")}`;
}

/** @param {Move} move */
export function moveSteps({ steps }) {
  const changes = steps.filter((step) => step.kind !== "leave");
  return element("ol", {}, ...changes.map((step) => element("li", {}, step.text)));
}
