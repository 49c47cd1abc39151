// The helper page, for people at a real table. The position is the text in its two boxes.

import { moveSteps, moveTitle, tileImage } from "./art.js";
import { ask, button, byId, element, fill, input } from "./dom.js";

const TEXTS = ["rack-text", "table-text", "colors", "joker-rule"];
const SWITCHES = ["opened", "for-points", "big-set"];

/** @type {number | "rack"} where the palette adds: the rack, or a meld (the last plus one is new) */
let target = "rack";
/** @type {string[]} */
const history = [];
/** The position before the latest change, and whether that change left a word half typed. */
let last = { position: "", isMidWord: false };

const snapshot = () =>
  JSON.stringify([TEXTS.map((id) => input(id).value), SWITCHES.map((id) => input(id).checked)]);

/** @param {string} saved */
function restore(saved) {
  const [texts, switches] = JSON.parse(saved);
  for (const [place, id] of TEXTS.entries()) input(id).value = texts[place] ?? input(id).value;
  for (const [place, id] of SWITCHES.entries()) input(id).checked = switches[place];
}

/**
 * Spells out a range, like r1-4 or R1-R4.
 * @param {string} word
 */
function spelledOut(word) {
  const [, color, first, end] = /^([RGYBKO])(1[0-3]|[1-9])-\1?(1[0-3]|[1-9])$/i.exec(word) ?? [];
  const length = Number(end) - Number(first) + 1;
  return length > 1 ? Array.from({ length }, (_, at) => color + (Number(first) + at)) : [word];
}

/** @param {string} text */
const wordsOf = (text) =>
  text
    .split(/[\s,]+/)
    .filter(Boolean)
    .flatMap(spelledOut);

function position() {
  const melds = input("table-text")
    .value.split(/[|;\n]/)
    .map(wordsOf);
  return { rack: wordsOf(input("rack-text").value), melds: melds.filter((it) => it.length > 0) };
}

/** @param {(now: { rack: string[], melds: string[][] }) => unknown} edit */
function change(edit) {
  history.push(snapshot());
  const now = position();
  edit(now);
  // A meld that is emptied goes, and those after it move up.
  const emptied = now.melds.findIndex((meld) => meld.length === 0);
  if (target !== "rack" && emptied >= 0 && target >= emptied)
    target = target === emptied ? now.melds.length : target - 1;
  input("rack-text").value = now.rack.join(" ");
  input("table-text").value = now.melds
    .map((meld) => meld.join(" "))
    .filter(Boolean)
    .join("\n");
  changed();
}

function changed() {
  last = { position: snapshot(), isMidWord: false };
  localStorage.setItem("helper", snapshot());
  fill("answer", []);
  show();
}

/** @param {number | "rack"} place */
function aimAt(place) {
  target = place;
  show();
}

/** @param {string} tile */
function add(tile) {
  change(({ rack, melds }) => {
    if (target === melds.length) melds.push([]);
    (target === "rack" ? rack : melds[target]).push(tile);
  });
}

/**
 * Tiles that a tap removes, and then the slot that aims the palette at them.
 * @param {string[]} words
 * @param {number | "rack"} place
 * @param {string} label
 */
function row(words, place, label) {
  const tiles = words.map((word, at) => {
    const isTile = /^([RGYBKO](1[0-3]|[1-9])|J)$/i.test(word);
    const face = isTile ? tileImage(word.toUpperCase()) : word;
    const onclick = () =>
      change((now) => (place === "rack" ? now.rack : now.melds[place]).splice(at, 1));
    const ariaLabel = `Remove ${typeof face === "string" ? face : face.alt}`;
    return element(
      "button",
      { type: "button", className: isTile ? "tile" : "word", ariaLabel, onclick },
      face,
    );
  });
  const [id, ariaPressed, onclick] = [`slot-${place}`, `${target === place}`, () => aimAt(place)];
  const slot = {
    id,
    type: /** @type {const} */ ("button"),
    className: "slot",
    ariaPressed,
    onclick,
  };
  return [...tiles, element("button", { ...slot, ariaLabel: label }, "+")];
}

function show() {
  const { rack, melds } = position();
  if (target !== "rack") target = Math.min(target, melds.length);
  const groups = [...melds, []].map((meld, at) => {
    const label = at < melds.length ? `Add to meld ${at + 1}` : "Add a new meld";
    return element("div", { className: "meld" }, ...row(meld, at, label));
  });
  fill("table-tiles", groups);
  fill("rack-tiles", row(rack, "rack", "Add to the rack"));
  // Removing a tile may bring its twin under the finger.
  byId("rack-tiles").dataset.about = rack.join();
  byId("table-tiles").dataset.about = melds.join("|");
  const where = target === "rack" ? "your rack" : `meld ${target + 1}`;
  byId("target").textContent = `Tap below to add to ${where}, or above to remove`;
  input("end-meld").disabled = target === "rack" || target === melds.length;
  input("undo").disabled = history.length === 0;
}

function showPalette() {
  const colors = [...input("colors").value];
  const numbers = Array.from({ length: 13 }, (_, index) => index + 1);
  const tiles = [...colors.flatMap((color) => numbers.map((it) => color + it)), "J"];
  const buttons = tiles.map((tile) => {
    const className = tile.slice(1) === "1" ? "tile starts-row" : "tile";
    return element(
      "button",
      { type: "button", className, onclick: () => add(tile) },
      tileImage(tile),
    );
  });
  fill("palette", buttons);
  const [first, second, third, fourth] = colors.map((it) => it.toLowerCase());
  input("rack-text").placeholder = `${third}4 ${second}4 ${fourth}8 j`;
  input("table-text").placeholder = `${first}1-4 | ${fourth}5 ${fourth}6 ${fourth}7`;
}

/** @param {import("./art.js").Move} move */
function accept({ rack, table }) {
  target = "rack";
  change((now) => {
    Object.assign(now, { rack, melds: table });
    input("opened").checked = true;
  });
  byId("position").scrollIntoView();
}

function addDrawnTile() {
  fill("answer", []);
  aimAt("rack");
  byId("palette").scrollIntoView({ block: "center" });
}

/** @param {import("./art.js").Move & { warnings: string[] }} move */
function showAnswer(move) {
  /** @type {(name: string, isNew?: boolean) => HTMLElement} */
  const tile = (name, isNew) =>
    element("span", { className: isNew ? "tile new" : "tile" }, tileImage(name));
  const melds = move.table.map((meld, at) =>
    element(
      "div",
      { className: "meld" },
      ...meld.map((name, place) => tile(name, move.from_rack[at][place])),
    ),
  );
  const canPlay = move.played.length > 0;
  const next = canPlay
    ? button("I played this", () => accept(move), { primary: true })
    : button("Add the tile I drew", addDrawnTile, { primary: true });
  fill("answer", [
    ...move.warnings.map((text) =>
      element("p", { className: "panel warning" }, `Check the table: ${text}.`),
    ),
    element(
      "div",
      { className: "panel" },
      element("h2", {}, moveTitle(move)),
      canPlay && moveSteps(move),
      next,
    ),
    canPlay &&
      element("section", { className: "felt melds", ariaLabel: "The table afterwards" }, ...melds),
    canPlay &&
      element(
        "section",
        { className: "rack", ariaLabel: "Your rack afterwards" },
        ...move.rack.map((name) => tile(name)),
      ),
  ]);
  byId("answer").scrollIntoView({ block: "nearest" });
}

byId("position").onsubmit = async (event) => {
  event.preventDefault();
  const asked = snapshot();
  const move = await ask("/api/solve", {
    rack: input("rack-text").value,
    table: input("table-text").value,
    opened: input("opened").checked,
    goal: input("for-points").checked ? "points" : "tiles",
    rules: {
      ...(input("big-set").checked && { copies: 3, jokers: 4 }),
      joker_rule: input("joker-rule").value,
    },
  });
  if (move && asked === snapshot()) showAnswer(move);
};
// Undo takes back what was typed a word at a time.
byId("position").oninput = (event) => {
  const typed = event instanceof InputEvent && event.inputType === "insertText" ? event.data : null;
  const isMidWord = /^\S$/.test(typed ?? "");
  if (!(last.isMidWord && typed?.length === 1)) history.push(last.position);
  changed();
  last.isMidWord = isMidWord;
};
byId("colors").onchange = showPalette;
byId("end-meld").onclick = () => aimAt(position().melds.length);
byId("undo").onclick = () => {
  restore(history.pop() ?? snapshot());
  showPalette();
  changed();
};
byId("restart").onclick = () => {
  target = "rack";
  change((now) => {
    Object.assign(now, { rack: [], melds: [] });
    input("opened").checked = false;
  });
};

restore(localStorage.getItem("helper") ?? snapshot());
showPalette();
changed();
