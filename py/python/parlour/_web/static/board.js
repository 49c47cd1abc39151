// Draws a draft, whose tiles move by dragging, by tapping them and then a slot, or by keys.

import { tileImage } from "./art.js";
import { byId, element, fill } from "./dom.js";
import { ORDERS } from "./draft.js";
import { followPress } from "./dragging.js";
import { rove } from "./roving.js";

/** @typedef {import("./draft.js").Tile} Tile */

const setTabStops = rove([byId("table"), byId("rack")]);

/**
 * @param {import("./draft.js").Draft} draft
 * @param {{ canMove: boolean, order: string, refused: number[], onChange: () => void }} options
 */
export function showBoard(draft, { canMove, order, refused, onChange }) {
  const { rack, melds } = draft.layout;

  /** @type {(target: number | "rack", before?: number) => void} */
  const moveTo = (target, before) => {
    const [moved] = draft.selected;
    draft.move(target, before);
    onChange();
    byId(`tile-${moved}`)?.focus({ preventScroll: true });
  };

  /**
   * @param {Element | null} node what the selection was let go over
   * @param {number} [x] where; on the right half of a tile, the selection goes after it
   */
  const dropOn = (node, x = 0) => {
    const zone = /** @type {HTMLElement | null | undefined} */ (node?.closest("[data-target]"));
    const [target, tile] = [zone?.dataset.target, node?.closest(".tile")];
    if (target === undefined) return onChange();
    const box = tile?.getBoundingClientRect();
    const next = box && x > box.left + box.width / 2 ? tile?.nextElementSibling : tile;
    moveTo(target === "rack" ? target : Number(target), Number(next?.id.replace("tile-", "")));
  };

  /** @type {(press: PointerEvent, tile: Tile) => void} */
  const follow = (press, tile) => {
    const selected = new Set(draft.selected);
    const pickUp = () => {
      if (!selected.has(tile.id)) draft.selected = new Set([tile.id]);
      return [...draft.selected].map((id) => byId(`tile-${id}`));
    };
    followPress(press, pickUp, (under, x) => {
      if (under?.closest(".tile")?.id !== `tile-${tile.id}`) return dropOn(under, x);
      // A press that ends on its own tile has only slipped.
      draft.selected = selected;
      onChange();
    });
  };

  /** @type {(tile: Tile, isOnTable: boolean) => HTMLElement} */
  const tileButton = (tile, isOnTable) => {
    const mark = tile.isMine && isOnTable ? "new" : tile.isRecent ? "recent" : "";
    const properties = {
      id: `tile-${tile.id}`,
      className: `tile ${mark}`,
      title: mark === "recent" ? (isOnTable ? "Just played" : "Just drawn") : "",
      ariaPressed: `${draft.selected.has(tile.id)}`,
      disabled: !canMove,
      onpointerdown: (/** @type {PointerEvent} */ press) => {
        if (canMove) follow(press, tile);
      },
      onclick: () => {
        draft.toggle(tile);
        onChange();
      },
    };
    return element("button", properties, tileImage(tile.name));
  };

  /** @type {(text: string, ariaLabel: string, target: number | "rack") => HTMLElement} */
  const slot = (text, ariaLabel, target) => {
    const [id, disabled] = [`slot-${target}`, draft.selected.size === 0];
    const onclick = () => moveTo(target);
    return element("button", { id, className: "slot", ariaLabel, disabled, onclick }, text);
  };

  const groups = melds.map((meld, index) => {
    const className = refused.includes(index) ? "meld refused" : "meld";
    const group = element(
      "div",
      { className, role: "group", ariaLabel: `Meld ${index + 1}` },
      ...meld.map((tile) => tileButton(tile, true)),
      slot("+", `Add to meld ${index + 1}`, index),
    );
    group.dataset.target = `${index}`;
    return group;
  });
  fill("table", [...groups, canMove && slot("New meld", "New meld", melds.length)]);
  fill("rack", [
    ...rack.toSorted(ORDERS[order]).map((tile) => tileButton(tile, false)),
    melds.flat().some((tile) => tile.isMine) && slot("↩", "Back to the rack", "rack"),
  ]);
  byId("table").dataset.target = `${melds.length}`;
  byId("rack").dataset.target = "rack";
  setTabStops();

  byId("board").onkeydown = ({ key, target, ctrlKey, metaKey }) => {
    if (!canMove || ctrlKey || metaKey || draft.selected.size === 0) return;
    if (key.toUpperCase() === "N") moveTo(melds.length);
    if (key.toUpperCase() === "M") dropOn(/** @type {Element} */ (target));
    if (key !== "Escape") return;
    draft.selected.clear();
    onChange();
  };
}
