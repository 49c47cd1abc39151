// Cards and tiles as images, named for screen readers.

import { element } from "./dom.js";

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

/**
 * @typedef {object} Move
 * @property {string[]} played
 * @property {number} points
 * @property {string[]} rack
 * @property {string[][]} table
 * @property {{ kind: string, text: string }[]} steps
 */

/** @param {Move} move */
export function moveInWords({ played, points, steps }) {
  if (played.length === 0) return [element("h2", {}, "No move: draw a tile")];
  const tiles = played.length === 1 ? "1 tile" : `${played.length} tiles`;
  return [
    element("h2", {}, `Play ${tiles}, worth ${points}`),
    element(
      "ol",
      {},
      ...steps.filter((step) => step.kind !== "leave").map((step) => element("li", {}, step.text)),
    ),
  ];
}
