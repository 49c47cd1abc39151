// What surrounds the board: the players and the hand.

import { capitalised, counted, element, fill } from "../dom.js";
import { presenceOf } from "../lobby.js";
import { emblem, icon, RESOURCES, spaced } from "./words.js";

/**
 * @typedef {import("./words.js").Game} Game
 * @typedef {import("./words.js").State} State
 */

/**
 * @param {string} name
 * @param {string | false} presence
 */
const nameOf = (name, presence) =>
  element(
    "span",
    { className: "name" },
    element("bdi", {}, name),
    presence && element("span", { className: "presence" }, ` (${presence})`),
  );

/**
 * @param {State} state
 * @param {Game} game
 * @param {number} place
 */
function playerItem(state, game, place) {
  const seat = game.seats[place];
  const knights = seat.played.filter((card) => card === "knight").length;
  /**
   * A phone shows only the short form.
   * @type {(kind: string, text: string, short: string | number, isBest?: boolean) => Node}
   */
  const fact = (kind, text, short, isBest = false) =>
    element(
      isBest ? "b" : "span",
      { className: `fact ${kind}`, title: text },
      element("span", { className: "long" }, isBest ? `★ ${text}` : text),
      element("span", { className: "short", ariaHidden: "true" }, `${short}`),
    );
  const wonder = seat.wonder === null ? null : game.wonders[seat.wonder - 1];
  const facts = [
    fact("resources", counted(seat.resource_count, "resource"), seat.resource_count),
    seat.card_count > 0 && fact("cards", counted(seat.card_count, "card"), seat.card_count),
    seat.route >= 3 &&
      fact("route", `route ${seat.route}`, `R${seat.route}`, game.longest_route === place),
    knights > 0 &&
      fact("army", counted(knights, "knight"), `K${knights}`, game.largest_army === place),
    wonder && fact("wonder", `${wonder.name} ${seat.level}/${wonder.levels}`, `W${seat.level}`),
  ];
  const isCurrent = (game.winner ?? game.turn) === place;
  return element(
    "li",
    {
      className: `${isCurrent ? "current" : ""} ${place === game.seat ? "mine" : ""}`,
      ariaCurrent: `${isCurrent}`,
    },
    emblem(place),
    nameOf(state.view.dealt[place], presenceOf(state, state.view.order[place])),
    element("b", { className: "points" }, `${seat.points}`, element("small", {}, " VP")),
    element("small", { className: "facts" }, ...facts),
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
