// What surrounds the board: the players, the hand, the costs and the wonders.

import { capitalised, counted, element, fill } from "../dom.js";
import { presenceOf } from "../lobby.js";
import { cardByCard, icon, inWords, needInWords, RESOURCES, spaced } from "./words.js";

/**
 * @typedef {import("./words.js").Game} Game
 * @typedef {import("./words.js").State} State
 */

/** @param {number} place */
const emblem = (place) => element("img", { src: `/art/seat/${place}.svg`, alt: "" });

/**
 * @param {string} name
 * @param {string | false} presence
 */
const nameOf = (name, presence) =>
  element("span", { className: "name" }, element("bdi", {}, name), presence && ` (${presence})`);

/**
 * @param {State} state
 * @param {Game} game
 * @param {number} place
 */
function playerItem(state, game, place) {
  const seat = game.seats[place];
  const knights = seat.played.filter((card) => card === "knight").length;
  const holdings = [
    counted(seat.resource_count, "resource"),
    seat.card_count > 0 && counted(seat.card_count, "card"),
  ];
  /** @type {(text: string, isBest: boolean) => Node} */
  const feat = (text, isBest) => element(isBest ? "b" : "span", {}, isBest ? `★ ${text}` : text);
  const feats = [
    seat.route >= 3 && feat(`route ${seat.route}`, game.longest_route === place),
    knights > 0 && feat(counted(knights, "knight"), game.largest_army === place),
    seat.wonder !== null &&
      element("b", {}, `${game.wonders[seat.wonder - 1].name} ${seat.level}/4`),
  ];
  const isCurrent = (game.winner ?? game.turn) === place;
  return element(
    "li",
    { className: isCurrent ? "current" : "", ariaCurrent: `${isCurrent}` },
    emblem(place),
    nameOf(state.view.dealt[place], presenceOf(state, state.view.order[place])),
    element("b", { className: "points" }, `${seat.points}`, element("small", {}, " VP")),
    element(
      "small",
      { className: "facts" },
      ...holdings.map((it) => it && element("span", {}, it)),
      ...feats,
    ),
  );
}

/** @param {State} state */
export function showPlayers(state) {
  const { players, order, game } = state.view;
  const waiting = players
    .filter((it) => !order.includes(it.seat))
    .map((it) =>
      element(
        "li",
        { className: "waiting" },
        nameOf(it.name, presenceOf(state, it.seat) || (game !== null && "next game")),
      ),
    );
  const playing = game?.seats.map((_, place) => playerItem(state, game, place)) ?? [];
  fill("players", [...playing, ...waiting]);
}

/**
 * @param {Game | null} game
 * @param {{ changes: number[], picked: number[] }} counts the latest gains and losses, and the
 *   cards that are picked to discard or take
 * @param {(index: number) => void} onResource
 * @param {(card: string) => void} onCard
 */
export function showHand(game, { changes, picked }, onResource, onCard) {
  if (!game || game.seat === null) return fill("hand", []);
  const resources = RESOURCES.map((kind, index) => {
    const [count, shift] = [game.resources[index], picked[index] || changes[index]];
    const className = picked[index] ? "picked" : shift > 0 ? "gain" : "loss";
    return element(
      "button",
      {
        type: "button",
        id: `hand-${kind}`,
        className: count ? "resource" : "resource none",
        onclick: () => onResource(index),
      },
      icon(kind),
      element("b", {}, `${count}`),
      element("small", {}, kind),
      shift !== 0 && element("i", { className }, shift > 0 ? `+${shift}` : `−${-shift}`),
    );
  });
  const held = [...game.cards, ...game.new_cards];
  const cards = [...new Set(held)].map((card) => {
    const count = held.filter((it) => it === card).length;
    const isPlayable = game.legal_actions.some((action) => action.split(" ")[0] === card);
    const className = isPlayable ? "card playable" : "card";
    const properties = { id: `hand-${card}`, className, onclick: () => onCard(card) };
    const label = capitalised(spaced(card)) + (count > 1 ? ` ×${count}` : "");
    return element("button", { type: "button", ...properties }, label);
  });
  fill("hand", [element("div", {}, ...resources), element("div", {}, ...cards)]);
}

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
 * @param {import("./words.js").Wonder} wonder
 * @param {string[]} names
 */
function wonderItem(game, { index, name, cost, owner, level, unmet }, names) {
  const own = game.seat === null ? null : game.seats[game.seat].wonder;
  const isOpen = owner === null ? own === null : own === index;
  const lacking = cost.map((amount, kind) => Math.max(0, amount - game.resources[kind]));
  const needs =
    unmet.map(needInWords).join(". ") ||
    (inWords(lacking) ? `Needs ${inWords(lacking)} more` : "Ready to build");
  const standing =
    owner !== null &&
    element("span", {}, emblem(owner), element("bdi", {}, names[owner]), `: level ${level} of 4. `);
  return element(
    "li",
    { className: isOpen || owner !== null ? "" : "closed" },
    element("b", {}, name),
    price(cost, game),
    element("small", {}, standing, isOpen && game.seat !== null && game.winner === null && needs),
  );
}

/**
 * @param {Game | null} game
 * @param {Record<string, number[]>} costs
 * @param {string[]} names
 */
export function showGuide(game, costs, names) {
  if (!game) return fill("guide", []);
  const hasWonders = game.wonders.length > 0;
  const purchases = Object.entries(costs)
    .filter(([name]) => hasWonders || name !== "ship")
    .map(([name, cost]) =>
      element("li", {}, element("b", {}, capitalised(name)), price(cost, game)),
    );
  const target = `${game.rules.vp_to_win} points`;
  const goal = hasWonders
    ? `Win with four levels of a wonder, or with ${target} and the highest wonder.`
    : `Win with ${target}.`;
  const wonders = game.wonders.map((wonder) => wonderItem(game, wonder, names));
  fill("guide", [
    element("ul", { className: "costs", ariaLabel: "Costs" }, ...purchases),
    element("p", {}, goal),
    hasWonders && element("ul", { className: "wonders", ariaLabel: "Wonders" }, ...wonders),
  ]);
}
