import { moveInWords, tileImage } from "./art.js";
import { ask, byId, element, fill, input } from "./dom.js";

function showPalette() {
  const numbers = Array.from({ length: 13 }, (_, index) => index + 1);
  const tiles = [...input("colors").value].flatMap((color) => numbers.map((it) => color + it));
  const buttons = [...tiles, "J"].map((tile) => {
    const className = tile.slice(1) === "1" ? "tile starts-row" : "tile";
    const onclick = () => {
      const field = input(input("target").value);
      field.value += /\S$/.test(field.value) ? ` ${tile}` : tile;
    };
    return element("button", { type: "button", className, onclick }, tileImage(tile));
  });
  fill("palette", buttons);
}

/** @param {import("./art.js").Move & { warnings: string[] }} move */
function showAnswer(move) {
  const unmarked = [...move.played];
  /** @param {string} tile */
  const onTable = (tile) => {
    const place = unmarked.indexOf(tile);
    if (place >= 0) unmarked.splice(place, 1);
    return element("span", { className: place >= 0 ? "tile new" : "tile" }, tileImage(tile));
  };
  // New melds come last, and so are the likeliest home of a tile that the table had a copy of.
  const melds = move.table
    .toReversed()
    .map((meld) => element("div", { className: "meld" }, ...meld.map(onTable)));
  const rack = move.rack.map((tile) => element("span", { className: "tile" }, tileImage(tile)));
  fill("answer", [
    ...move.warnings.map((text) => element("p", { className: "panel warning" }, `Check the table: ${text}.`)),
    element("div", { className: "panel" }, ...moveInWords(move)),
    melds.length > 0 &&
      element(
        "section",
        { className: "felt melds", ariaLabel: "The table afterwards" },
        ...melds.reverse(),
      ),
    element("section", { className: "rack", ariaLabel: "Your rack afterwards" }, ...rack),
  ]);
  byId("answer").scrollIntoView({ block: "nearest" });
}

byId("position").onsubmit = async (event) => {
  event.preventDefault();
  const move = await ask("/api/solve", {
    rack: input("rack-text").value,
    table: input("table-text").value,
    opened: input("opened").checked,
    goal: input("for-points").checked ? "points" : "tiles",
    rules: input("big-set").checked ? { copies: 3, jokers: 4 } : {},
  });
  if (move) showAnswer(move);
  else fill("answer", []);
};
byId("colors").onchange = showPalette;
showPalette();
