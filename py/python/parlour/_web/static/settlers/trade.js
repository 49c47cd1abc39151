// The dialog in which a trade with the bank, or an offer to the other players, is put together.

import { button, element, fill } from "../dom.js";
import { cardByCard, icon, inWords, RESOURCES, total } from "./words.js";

/** @typedef {import("./words.js").Game} Game */

const MOST = 19;

/**
 * The bank's trades that these terms amount to, if the cards make whole lots at the seat's rates.
 * @param {import("./words.js").Offer} terms
 * @param {number[]} rates
 */
function bankTrades({ give, get }, rates) {
  const lots = give.map((amount, kind) => amount / rates[kind]);
  if (!lots.every(Number.isInteger) || total(lots) !== total(get)) return [];
  const wanted = cardByCard(get);
  return cardByCard(lots).map((kind, index) => `trade ${kind} ${wanted[index]}`);
}

/**
 * @param {Game} game
 * @param {(actions: string[]) => void} act
 */
export function openTrade(game, act) {
  const { rates } = game.seats[game.seat ?? 0];
  // Above zero is what the player would get, and below it what they would give.
  const balance = RESOURCES.map((_, kind) =>
    game.offer ? game.offer.give[kind] - Math.min(game.offer.get[kind], game.resources[kind]) : 0,
  );
  const box = element("dialog", {
    id: "trade",
    className: "panel trade of-turn",
    ariaLabel: "Trade",
  });

  /** @type {(kind: number, step: number, label: string, disabled: boolean) => Node} */
  const stepper = (kind, step, label, disabled) => {
    const onclick = () => {
      balance[kind] += step;
      draw();
    };
    const ariaLabel = `${label} ${RESOURCES[kind]}`;
    return element(
      "button",
      { type: "button", id: `${label}-${kind}`, ariaLabel, disabled, onclick },
      label,
    );
  };

  const row = (/** @type {string} */ name, /** @type {number} */ kind) => {
    const amount = balance[kind];
    const about = element("small", {}, `You have ${game.resources[kind]}. Bank ${rates[kind]}:1`);
    return element(
      "li",
      {},
      icon(name),
      element("span", {}, element("b", {}, name), about),
      stepper(kind, -1, "Give", -amount >= game.resources[kind]),
      element(
        "output",
        { className: amount > 0 ? "gain" : "loss" },
        amount > 0 ? `+${amount}` : amount < 0 ? `−${-amount}` : "",
      ),
      stepper(kind, 1, "Get", amount >= MOST),
    );
  };

  const finish = (/** @type {string[]} */ actions) => () => {
    box.close();
    act(actions);
  };

  function draw() {
    const [give, get] = [-1, 1].map((sign) => balance.map((it) => Math.max(0, sign * it)));
    const isComplete = total(give) > 0 && total(get) > 0;
    const terms = `${inWords(give)} for ${inWords(get)}`;
    const withBank = bankTrades({ give, get }, rates);
    const buttons = [
      button("Close", () => box.close()),
      !game.offer &&
        button("Trade with the bank", finish(withBank), {
          primary: true,
          disabled: withBank.length === 0,
        }),
      game.may_offer &&
        button(game.offer ? "Offer this instead" : "Offer to players", finish([`offer ${terms}`]), {
          disabled: !isComplete,
        }),
    ];
    fill("trade", [
      element("h2", {}, "Trade"),
      element("ul", {}, ...RESOURCES.map(row)),
      element(
        "p",
        { role: "status" },
        isComplete ? `You give ${terms}.` : "Choose what to give, and what to get.",
      ),
      element("div", { className: "bar" }, ...buttons),
    ]);
  }

  box.onclose = () => box.remove();
  document.getElementById("trade")?.remove();
  document.body.append(box);
  draw();
  box.showModal();
}
