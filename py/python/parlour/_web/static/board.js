// Draws a draft, whose tiles move by dragging, or by tapping them and then a slot.

import { tileImage } from "./art.js";
import { byId, element, fill } from "./dom.js";
import { ORDERS } from "./draft.js";

/**
 * @param {import("./draft.js").Draft} draft
 * @param {{ canMove: boolean, order: string, onChange: () => void }} options
 */
export function showBoard(draft, { canMove, order, onChange }) {
  /** @typedef {import("./draft.js").Tile} Tile */
  /** @type {(target: number | "rack", before?: Tile) => (event: Event) => void} */
  const moveTo = (target, before) => (event) => {
    event.preventDefault();
    event.stopPropagation();
    draft.move(target, before);
    onChange();
  };

  /** @type {(tile: Tile, place: number | "rack") => HTMLElement} */
  const tileButton = (tile, place) =>
    element(
      "button",
      {
        id: `tile-${tile.id}`,
        className: tile.isMine && place !== "rack" ? "tile new" : "tile",
        ariaPressed: `${draft.selected.has(tile.id)}`,
        disabled: !canMove,
        draggable: canMove,
        ondragstart: (event) => {
          event.dataTransfer?.setData("text/plain", tile.name);
          if (!draft.selected.has(tile.id)) draft.selected = new Set([tile.id]);
        },
        ondrop: moveTo(place, tile),
        onclick: () => {
          draft.toggle(tile);
          onChange();
        },
      },
      tileImage(tile.name),
    );

  /** @type {(text: string, ariaLabel: string, target: number | "rack") => HTMLElement | false} */
  const slot = (text, ariaLabel, target) => {
    const [id, disabled] = [`slot-${target}`, draft.selected.size === 0];
    return (
      canMove &&
      element(
        "button",
        { id, className: "slot", ariaLabel, disabled, onclick: moveTo(target) },
        text,
      )
    );
  };

  const { rack, melds } = draft.layout;
  const groups = melds.map((meld, index) =>
    element(
      "div",
      { className: "meld", role: "group", ariaLabel: `Meld ${index + 1}`, ondrop: moveTo(index) },
      ...meld.map((tile) => tileButton(tile, index)),
      slot("+", `Add to meld ${index + 1}`, index),
    ),
  );
  fill("table", [...groups, slot("New meld", "New meld", melds.length)]);
  const sorted = rack.toSorted(ORDERS[order]).map((tile) => tileButton(tile, "rack"));
  fill("rack", [
    ...sorted,
    melds.flat().some((tile) => tile.isMine) && slot("↩", "Back to the rack", "rack"),
  ]);

  byId("table").ondrop = moveTo(melds.length);
  byId("rack").ondrop = moveTo("rack");
  for (const zone of ["table", "rack"]) byId(zone).ondragover = (event) => event.preventDefault();
}
