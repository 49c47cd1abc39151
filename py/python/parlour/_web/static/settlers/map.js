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

const RETRY_MS = 1500;

const setTabStops = rove([byId("targets")]);
/** @type {Map<number, Layout | null>} by the number of players */
const layouts = new Map();
let pictured = "";

/**
 * The layout of the room's board, or null while it is on its way.
 * @param {number} players
 * @param {() => void} onArrival
 */
export function layoutOf(players, onArrival) {
  const fetchIt = async () => {
    const layout = await ask(`/api/rooms/${roomId}/layout`, undefined, () => {});
    if (!layout) return void setTimeout(fetchIt, RETRY_MS);
    layouts.set(players, layout);
    onArrival();
  };
  if (!layouts.has(players)) {
    layouts.set(players, null);
    fetchIt();
  }
  return layouts.get(players) ?? null;
}

/**
 * The old picture stays until the new one has come, however many tries that takes.
 * @param {string} position changes whenever the picture does
 * @param {string} path
 */
export function showPicture(position, path) {
  if (position === pictured) return;
  pictured = position;
  const fetchIt = () => {
    if (pictured !== position) return;
    const asked = Date.now();
    const picture = element("img", { id: "picture", alt: "The board", src: `${path}?${asked}` });
    picture.dataset.asked = `${asked}`;
    picture.onerror = () => setTimeout(fetchIt, RETRY_MS);
    picture.onload = () => {
      if (asked >= Number(byId("picture").dataset.asked ?? 0)) byId("picture").replaceWith(picture);
    };
  };
  fetchIt();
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
