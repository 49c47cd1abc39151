// The board: the server's picture, with a button on each place that can be chosen.

import { ask, byId, element, fill } from "../dom.js";
import { rove } from "../roving.js";
import { roomId } from "../socket.js";

/**
 * @typedef {{ width: number, height: number, places: Record<string, [number, number]>,
 *   costs: Record<string, number[]> }} Layout
 * @typedef {{ place: string, kind: string, label: string, choose: () => void }} Target
 */

/** A tap that misses by up to this many pixels still chooses the nearest place. */
const REACH = 32;

const picture = /** @type {HTMLImageElement} */ (byId("picture"));
const setTabStops = rove([byId("targets")]);
/** @type {Map<string, Layout | null>} */
const layouts = new Map();
let pictured = "";
let picturesAskedFor = 0;

/**
 * The layout of a board, or null while it is on its way.
 * @param {string} scenario
 * @param {number} players
 * @param {() => void} onArrival
 */
export function layoutOf(scenario, players, onArrival) {
  const path = `/api/layouts/${scenario}/${players}`;
  if (!layouts.has(path)) {
    layouts.set(path, null);
    ask(path).then((layout) => {
      if (!layout) return layouts.delete(path);
      layouts.set(path, layout);
      onArrival();
    });
  }
  return layouts.get(path) ?? null;
}

/**
 * Fetches the picture again if a piece has moved. The old one stays until the new one is ready.
 * @param {import("./words.js").View} view
 */
export function showPicture({ game, rules }) {
  const pieces = game?.seats.map((it) => [it.settlements, it.cities, it.roads, it.ships]);
  const position = JSON.stringify([game?.board, game?.robber, pieces]);
  if (position === pictured) return;
  pictured = position;
  picturesAskedFor += 1;
  picture.onerror = () => {
    pictured = "";
  };
  picture.src = game
    ? `/api/rooms/${roomId}/board.svg?${Date.now()}-${picturesAskedFor}`
    : `/art/board/${rules.scenario}.svg`;
}

/**
 * @template {HTMLElement} Marker
 * @param {Marker} marker
 * @param {Layout} layout
 * @param {string} place
 */
function placed(marker, { width, height, places }, place) {
  const [x, y] = places[place];
  Object.assign(marker.style, { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
  return marker;
}

/**
 * @param {Layout} layout
 * @param {Target[]} targets
 * @param {string | undefined} chosen
 * @param {[string, string][]} marks a place and a class for each thing to point out
 */
export function showPlaces(layout, targets, chosen, marks) {
  byId("map").style.setProperty("--width", `${layout.width}`);
  byId("map").style.setProperty("--height", `${layout.height}`);
  const at = (/** @type {Target} */ it) => layout.places[it.place];
  const inReadingOrder = targets.toSorted((a, b) => at(a)[1] - at(b)[1] || at(a)[0] - at(b)[0]);
  const targetButton = (/** @type {Target} */ { place, kind, label, choose }) => {
    const properties = { id: `at-${place}`, className: kind, title: label, ariaLabel: label };
    const state = { ariaPressed: `${place === chosen}`, onclick: choose };
    return placed(element("button", { type: "button", ...properties, ...state }), layout, place);
  };
  fill("targets", inReadingOrder.map(targetButton));
  fill(
    "marks",
    marks.map(([place, className]) => placed(element("i", { className }), layout, place)),
  );
  setTabStops();
}

byId("map").addEventListener("click", ({ target, clientX, clientY }) => {
  if (target instanceof HTMLButtonElement) return;
  const near = [...byId("targets").querySelectorAll("button")].map((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return { button, distance: Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) };
  });
  const [nearest] = near.sort((a, b) => a.distance - b.distance);
  if (nearest?.distance <= REACH) nearest.button.click();
});

byId("zoom").onclick = () => {
  const [zoom, frame] = [byId("zoom"), byId("window")];
  zoom.ariaPressed = `${byId("sea").classList.toggle("zoomed")}`;
  frame.scrollTo(
    (frame.scrollWidth - frame.clientWidth) / 2,
    (frame.scrollHeight - frame.clientHeight) / 2,
  );
};
