// The guide: what things cost, the pieces and cards that are left, and the wonders.

import { capitalised, counted, element, fill } from "../dom.js";
import { cardByCard, emblem, icon, inWords, needInWords, RESOURCES } from "./words.js";

/**
 * @typedef {import("./words.js").Game} Game
 * @typedef {import("./words.js").Wonder} Wonder
 * @typedef {(action: string, about: string) => void} Propose asks the player to confirm an action
 */

/**
 * An icon for each card of a cost. Those that the hand lacks are faded.
 * @param {number[]} cost
 * @param {Game} game
 */
function price(cost, game) {
  const icons = cardByCard(cost).map((kind, at, all) => {
    const isHeld = at - all.indexOf(kind) < game.resources[RESOURCES.indexOf(kind)];
    return Object.assign(icon(kind), { className: isHeld || game.seat === null ? "" : "lacking" });
  });
  const words = inWords(cost);
  return element(
    "span",
    { className: "price", role: "img", ariaLabel: words, title: words },
    ...icons,
  );
}

/**
 * @param {Game} game
 * @returns {Record<string, number>}
 */
function piecesLeft({ seats, seat, deck_size }) {
  if (seat === null) return { card: deck_size };
  const { settlements, cities, roads, ships, wonder } = seats[seat];
  return {
    road: 15 - roads.length,
    ship: 15 - ships.length - Number(wonder !== null),
    settlement: 5 - settlements.length,
    city: 4 - cities.length,
    card: deck_size,
  };
}

/**
 * A button for an action, if that is legal now.
 * @param {Game} game
 * @param {{ action: string, label: string, name: string, key: string, about: string }} purchase
 * @param {Propose} propose
 */
function buyButton(game, { action, label, name, key, about }, propose) {
  const properties = {
    id: `guide-${action.replace(" ", "-")}`,
    className: "primary",
    ariaLabel: name,
  };
  const onclick = () => propose(action, about);
  return (
    game.legal_actions.includes(action) &&
    element("button", { type: "button", ...properties, ariaKeyShortcuts: key, onclick }, label)
  );
}

/**
 * @param {Game} game
 * @param {Wonder} wonder
 * @param {boolean} lacksShip
 */
function needsOf(game, { cost, owner, unmet }, lacksShip) {
  const lacking = inWords(cost.map((amount, kind) => Math.max(0, amount - game.resources[kind])));
  if (owner === null && lacksShip) return "Needs one of your ships, and you have none left";
  return (
    unmet.map(needInWords).join(". ") || (lacking ? `Needs ${lacking} more` : "Ready to build")
  );
}

/**
 * @param {Game} game
 * @param {Wonder} wonder
 * @param {{ names: string[], hasShips: boolean, propose: Propose }} context
 */
function wonderItem(game, wonder, { names, hasShips, propose }) {
  const { index, name, cost, owner, level, levels, points } = wonder;
  const own = game.seat === null ? null : game.seats[game.seat].wonder;
  const isOpen = owner === null ? own === null : own === index;
  const standing =
    owner !== null &&
    element(
      "span",
      {},
      emblem(owner),
      element("bdi", {}, names[owner]),
      `: level ${level} of ${levels}. `,
    );
  const worth = points > 0 && `${counted(points, "point")} a level. `;
  const needs = isOpen && game.seat !== null && game.winner === null;
  const about =
    own === null
      ? `You get only one wonder, and cannot change it.${hasShips ? " It takes one of your ships." : ""}`
      : `Level ${level + 1} of ${levels}, for ${inWords(cost)}.`;
  const purchase = {
    action: `wonder ${index}`,
    label: "Build",
    name: `Choose the ${name}`,
    key: "W",
    about,
  };
  return element(
    "li",
    { className: isOpen || owner !== null ? "" : "closed" },
    element("b", {}, name),
    price(cost, game),
    element(
      "small",
      {},
      standing,
      worth,
      needs && needsOf(game, wonder, hasShips && piecesLeft(game).ship === 0),
    ),
    buyButton(game, purchase, propose),
  );
}

/** @param {Game} game */
function bank({ bank, rules }) {
  const stock = (/** @type {string} */ kind, /** @type {number} */ at) =>
    element("span", { role: "img", ariaLabel: `${bank[at]} ${kind}` }, icon(kind), `${bank[at]}`);
  return (
    rules.limited_bank &&
    element("p", { id: "bank" }, element("b", {}, "Bank"), ...RESOURCES.map(stock))
  );
}

/**
 * @param {Game} game
 * @param {Record<string, number[]>} costs
 * @param {string[]} names
 * @param {Propose} propose
 */
export function showGuide(game, costs, names, propose) {
  const [hasWonders, left] = [game.wonders.length > 0, piecesLeft(game)];
  const about = `A development card, for ${inWords(costs.card)}.`;
  const card = { action: "buy_card", label: "Buy", name: "Choose a card", key: "B", about };
  const purchases = Object.entries(costs).map(([name, cost]) =>
    element(
      "li",
      {},
      element(
        "span",
        {},
        element("b", {}, capitalised(name)),
        name in left && element("small", {}, ` ${left[name]} left`),
      ),
      price(cost, game),
      name === "card" && buyButton(game, card, propose),
    ),
  );
  const target = `${game.rules.vp_to_win} points`;
  const goal = hasWonders
    ? `Win by completing a wonder, or with ${target} and the highest wonder. You get only one.`
    : `Win with ${target}.`;
  const context = { names, hasShips: "ship" in costs, propose };
  fill("guide", [
    element("ul", { className: "costs", ariaLabel: "Costs" }, ...purchases),
    bank(game),
    element("p", {}, goal),
    hasWonders &&
      element(
        "ul",
        { className: "wonders", ariaLabel: "Wonders" },
        ...game.wonders.map((it) => wonderItem(game, it, context)),
      ),
  ]);
}
