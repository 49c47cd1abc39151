// Draws the blackjack table.

import { cardImage, rulesInWords } from "./art.js";
import { byId, capitalised, element, fill } from "./dom.js";

/**
 * @typedef {{ cards: string[], total: number, is_soft: boolean, bet: number,
 *   outcome: string | null, net: number | null }} Hand
 * @typedef {{ seat: number, name: string, chips: number, next_bet: number, insurance: number,
 *   hands: Hand[], net: number }} Seat
 * @typedef {{ phase: string, dealer: (string | null)[], dealer_total: number, seats: Seat[],
 *   current_player: number | null, current_hand: number | null, legal_actions: string[],
 *   round: number, counts: Record<string, [number, number, number]>, rules_text: string,
 *   unseen: number[],
 *   rules: { decks: number, charlie: number, min_bet: number, max_bet: number | null } }} View
 * @typedef {import("./room.js").State<View>} State
 */

const DEAL_SECONDS = 0.18;

/** @param {number} cents */
export function money(cents) {
  return (cents / 100).toLocaleString("en", { minimumFractionDigits: cents % 100 ? 2 : 0 });
}

/** @param {View} view */
export const isFreshShoe = ({ unseen, rules }) =>
  unseen.reduce((sum, count) => sum + count) === 52 * rules.decks;

/** @param {number} cents */
export function chipClass(cents) {
  if (cents >= 100_00) return "chip black";
  if (cents >= 25_00) return "chip green";
  return cents >= 5_00 ? "chip" : "chip white";
}

/** @param {number} cents */
const chip = (cents) =>
  element("span", { className: chipClass(cents), title: "Bet" }, money(cents));

/**
 * The cards that this state's events dealt fly in, in their order.
 * @param {(string | null)[]} cards
 * @param {number | null} seat
 * @param {State} state
 * @param {number} hand
 */
function fan(cards, seat, { events, view }, hand) {
  const moves = events.filter((event) => event.kind === "card" || event.kind === "reveal");
  const images = cards.map((card, at) => {
    const image = cardImage(card);
    image.id = `card-${view.round}-${seat}-${hand}-${at}-${card}`;
    const order = moves.findIndex((event) => (event.seat ?? null) === seat && event.card === card);
    if (order >= 0) {
      image.className = moves[order].kind === "card" ? "dealt" : "turned";
      image.style.animationDelay = `${order * DEAL_SECONDS}s`;
    }
    return image;
  });
  return element("div", { className: "cards" }, ...images);
}

/**
 * @param {Hand} hand
 * @param {number} charlie
 */
function caption({ cards, total, is_soft, bet, outcome, net }, charlie) {
  const tone = net ? (net > 0 ? "won" : "lost") : "";
  const isCharlie = outcome === "win" && charlie > 0 && cards.length >= charlie;
  const name = isCharlie ? "Charlie" : capitalised(outcome ?? "");
  const word = element("span", { className: net ? "spare" : "" }, name);
  const amount = net ? ` ${net > 0 ? "+" : ""}${money(net)}` : "";
  return element(
    "div",
    { className: "caption" },
    element("span", { className: "total" }, `${is_soft && total < 21 ? "soft " : ""}${total}`),
    outcome ? element("span", { className: `outcome ${tone}` }, word, amount) : chip(bet),
  );
}

/**
 * @param {Seat} seat
 * @param {State} state
 */
function seatBox(seat, state) {
  const { view, present, seat: mine } = state;
  const hands = (seat.next_bet > 0 ? [] : seat.hands).map((hand, index) => {
    const isCurrent = view.current_player === seat.seat && view.current_hand === index;
    const properties = {
      className: isCurrent ? "hand current" : "hand",
      ariaCurrent: `${isCurrent}`,
    };
    return element(
      "div",
      properties,
      fan(hand.cards, seat.seat, state, index),
      caption(hand, view.rules.charlie),
    );
  });
  const isAway = !present.includes(seat.seat);
  const className = `seat ${seat.seat === mine ? "mine" : ""} ${isAway ? "away" : ""}`;
  const hasPaid = view.dealer.length === 2 && view.dealer_total === 21;
  const cover = hasPaid
    ? `insurance won ${money(2 * seat.insurance)}`
    : `insured for ${money(seat.insurance)}`;
  const insured = seat.insurance > 0 && seat.next_bet === 0 ? `, ${cover}` : "";
  return element(
    "section",
    { className, ariaLabel: seat.name },
    element("div", { className: "hands" }, ...hands, seat.next_bet > 0 && chip(seat.next_bet)),
    element("h2", { className: "name", dir: "auto" }, seat.name),
    element("small", {}, `${money(seat.chips)}${insured}${isAway ? ", away" : ""}`),
  );
}

/** @param {View["rules"]} rules */
function limits({ min_bet, max_bet }) {
  if (max_bet !== null) return `, bets ${money(min_bet)} to ${money(max_bet)}`;
  return min_bet > 1 ? `, bets from ${money(min_bet)}` : "";
}

/** @param {State} state */
export function showFelt(state) {
  const { view } = state;
  const total = view.dealer.length > 0 ? `Dealer: ${view.dealer_total}` : "Dealer";
  const shuffled = view.round > 0 && isFreshShoe(view) ? " · shoe shuffled" : "";
  const label = element("span", { className: "total" }, total + shuffled);
  fill("dealer", [element("div", { className: "hand" }, fan(view.dealer, null, state, 0), label)]);
  byId("rules").textContent = rulesInWords(view.rules_text) + limits(view.rules);
  fill(
    "seats",
    view.seats.map((seat) => seatBox(seat, state)),
  );
}
