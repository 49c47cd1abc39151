// The graph of each seat's chance of winning.

import { byId } from "../dom.js";

/** The seats' colours on the board, a little lighter for the dark page. */
export const COLOURS = ["#ff6b61", "#6f9bff", "#fdfdf8", "#ffa53d", "#c084f5", "#2fdcc8"];
const [WIDTH, HEIGHT] = [1000, 300];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  return node;
}

/**
 * @param {number[][]} chances every seat's, at each position
 * @param {number} own the seat whose line stands out
 * @param {number[]} mistakes the positions to mark on it
 * @returns {(position: number) => void} what moves the cursor
 */
export function drawGraph(chances, own, mistakes) {
  const x = (/** @type {number} */ at) => (WIDTH * at) / Math.max(1, chances.length - 1);
  const point = (/** @type {number} */ at, /** @type {number} */ seat) =>
    `${x(at).toFixed(1)} ${(HEIGHT * (1 - chances[at][seat])).toFixed(1)}`;
  const quarters = [1, 2, 3].map((it) => `M0 ${(HEIGHT * it) / 4}H${WIDTH}`).join("");
  const seats = [...chances[0].keys()].sort((a, b) => Number(a === own) - Number(b === own));
  const lines = seats.map((seat) =>
    shape("path", {
      class: seat === own ? "own" : "rival",
      stroke: COLOURS[seat],
      d: `M${chances.map((_, at) => point(at, seat)).join("L")}`,
    }),
  );
  // A line of no length with round ends is a dot that stretching the graph leaves round.
  const dots = shape("path", {
    class: "dots",
    d: mistakes.map((at) => `M${point(at, own)}h0`).join(""),
  });
  const cursor = shape("path", { class: "cursor" });
  byId("graph").replaceChildren(
    shape("path", { class: "grid", d: quarters }),
    ...lines,
    dots,
    cursor,
  );
  return (position) => cursor.setAttribute("d", `M${x(position)} 0V${HEIGHT}`);
}
