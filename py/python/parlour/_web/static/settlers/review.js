// The review of a finished game: step through it, and see the costliest moves beside the master's.

import { ask, byId, capitalised, counted, element, fill, input } from "../dom.js";
import { roomId } from "../socket.js";
import { COLOURS, drawGraph } from "./graph.js";
import { showPicture, showPlaces } from "./map.js";
import { emblem, inWords, labelOf, placesOf, surroundings } from "./words.js";

/**
 * @typedef {{ position: number, action: string, better: string, win_chance: number, cost: number,
 *   game: import("./words.js").Game }} Mistake
 * @typedef {{ lines: string[], place: string | null, resources: number[], points: number[] }} Step
 * @typedef {{ seat: number, start: number[], chances: number[][], mistakes: Mistake[], cost: number,
 *   luck: number, names: string[], steps: Step[], layout: import("./map.js").Layout }} Review
 */

const MOST_MISTAKES = 8;

/** @type {Review} */
let review;
/** @type {number[][]} */
let chances;
/** @type {(position: number) => void} */
let moveCursor;
const slider = input("position");

const percent = (/** @type {number} */ chance) => `${Math.round(100 * chance)}%`;
const points = (/** @type {number} */ change) =>
  counted(Math.round(100 * Math.abs(change)), "point");

/**
 * @param {string} action
 * @param {Mistake} mistake
 */
function described(action, { game }) {
  const [label, place] = [labelOf(action, game, review.names), placesOf(action).at(-1)];
  return place ? `${label.replace(" here", "")} (${surroundings(game, place)})` : label;
}

/** @param {Mistake} mistake */
function mistakeItem(mistake) {
  const { position, action, better, win_chance, cost } = mistake;
  /** @type {(className: string, who: string, move: string, chance: number) => Node} */
  const line = (className, who, move, chance) =>
    element(
      "span",
      { className },
      element("small", {}, who),
      element("span", {}, described(move, mistake)),
      element("b", {}, `${(100 * chance).toFixed(1)}%`),
    );
  const onclick = () => {
    goTo(position);
    byId("sea").scrollIntoView({ block: "nearest" });
  };
  const ariaPressed = `${position === slider.valueAsNumber}`;
  const lines = [
    line("played", "Played", action, win_chance),
    line("better", "Master", better, win_chance + cost),
  ];
  return element(
    "li",
    {},
    element(
      "button",
      { type: "button", id: `mistake-${position}`, ariaPressed, onclick },
      ...lines,
    ),
  );
}

/** @param {number} wanted */
function goTo(wanted) {
  slider.value = `${wanted}`;
  const position = slider.valueAsNumber;
  const { seat, steps, names, layout, mistakes } = review;
  const [step, mistake] = [steps[position], mistakes.find((it) => it.position === position)];
  const marks = mistake
    ? [
        [placesOf(mistake.action).at(-1), "played"],
        [placesOf(mistake.better).at(-1), "better"],
      ]
    : [[step.place, "latest"]];
  showPicture(`${position}`, `/api/rooms/${roomId}/record/${position}.svg`);
  showPlaces(
    layout,
    [],
    undefined,
    /** @type {[string, string][]} */ (marks.filter(([place]) => place)),
  );
  moveCursor(position);
  const hand = `${names[seat]} holds ${inWords(step.resources) || "nothing"}.`;
  byId("moment").textContent = `${step.lines[0] ?? "The game begins"}. ${hand}`;
  const item = (/** @type {string} */ name, /** @type {number} */ place) => {
    const chance = element("b", {}, percent(chances[position][place]));
    chance.style.color = COLOURS[place];
    return element(
      "li",
      {},
      emblem(place),
      element("bdi", {}, name),
      chance,
      element("small", {}, `${step.points[place]} VP`),
    );
  };
  fill("legend", names.map(item));
  fill("mistakes", mistakes.slice(0, MOST_MISTAKES).map(mistakeItem));
}

/** @param {Review} review */
function summaryOf({ luck, cost, mistakes }) {
  const fortune = `Luck ${luck < 0 ? "took" : "added"} ${points(luck)} of winning chance.`;
  if (mistakes.length === 0) return `${fortune} The master finds no mistake.`;
  return `${fortune} ${counted(mistakes.length, "move")} cost ${points(cost)} in all. The rest came from the others' play. Choose a move to see it on the board.`;
}

/** @param {string} seat */
async function load(seat) {
  byId("waiting").hidden = false;
  const fetched = await ask(`/api/rooms/${roomId}/review/${seat}`, undefined, (message) => {
    byId("waiting").textContent = `${capitalised(message)}.`;
  });
  if (!fetched) return;
  review = fetched;
  chances = [review.start, ...review.chances];
  [byId("waiting").hidden, byId("review").hidden] = [true, false];
  history.replaceState(null, "", `#${roomId}/${seat}`);
  byId("seat").replaceChildren(
    ...review.names.map((name, at) => element("option", { value: `${at}` }, name)),
  );
  input("seat").value = seat;
  byId("summary").textContent = summaryOf(review);
  const marked = review.mistakes.slice(0, MOST_MISTAKES).map((it) => it.position);
  moveCursor = drawGraph(chances, review.seat, marked);
  slider.max = `${review.chances.length}`;
  goTo(marked[0] ?? review.chances.length);
}

slider.oninput = () => goTo(slider.valueAsNumber);
byId("earlier").onclick = () => goTo(slider.valueAsNumber - 1);
byId("later").onclick = () => goTo(slider.valueAsNumber + 1);
byId("graph").onclick = ({ clientX }) => {
  const { left, width } = byId("graph").getBoundingClientRect();
  goTo(Math.round((review.chances.length * (clientX - left)) / width));
};
byId("seat").onchange = () => load(input("seat").value);
byId("room").setAttribute("href", `/room/${roomId}`);
byId("download").setAttribute("href", `/api/rooms/${roomId}/record`);
load(location.hash.split("/")[1] ?? "0");
