// Shows the count of the cards seen, or asks the player for it every few rounds.

import { button, byId, element, input, numberBox } from "./dom.js";
import { isFreshShoe } from "./felt.js";

const ROUNDS_BETWEEN_QUESTIONS = 3;
/** @type {Record<string, string>} */
const TITLES = {
  "hi-lo": "Hi-Lo",
  ko: "KO",
  "hi-opt-i": "Hi-Opt I",
  "hi-opt-ii": "Hi-Opt II",
  zen: "Zen",
  "omega-ii": "Omega II",
  halves: "Halves",
};

const [mode, system] = [input("counting"), input("system")];
const score = { right: 0, asked: 0 };
/** The round after which the count was last asked for. */
let lastAsked = 0;

const signed = (/** @type {number} */ count) =>
  count > 0 ? `+${count}` : `${count}`.replace("-", "−");

/** @param {import("./felt.js").View} view */
function inWords({ counts }) {
  const [running, trueCount, decks] = counts[system.value];
  const divided = `, ${decks} ${decks === 1 ? "deck" : "decks"} left, true ${signed(trueCount)}`;
  return `${TITLES[system.value]}: running ${signed(running)}${system.value === "ko" ? "" : divided}`;
}

/** @param {import("./felt.js").View} view */
export function showCount(view) {
  system.hidden = mode.value === "off";
  Object.assign(byId("count"), { hidden: mode.value !== "show", textContent: inWords(view) });
}

/**
 * The controls that ask for the running count, if it is time to. The last round's cards are still
 * on show.
 * @param {import("./felt.js").View} view
 * @param {() => void} onAnswer
 */
export function countQuestion(view, onAnswer) {
  // The dealer has just shuffled, so the count that the player kept is no longer the shoe's.
  if (isFreshShoe(view)) lastAsked = view.round;
  if (mode.value !== "quiz" || view.round < lastAsked + ROUNDS_BETWEEN_QUESTIONS) return null;
  const check = () => {
    const guess = input("guess");
    if (guess.value === "") return guess.focus();
    const isRight = guess.valueAsNumber === view.counts[system.value][0];
    Object.assign(score, { right: score.right + Number(isRight), asked: score.asked + 1 });
    const verdict = isRight ? "Right" : `Not ${signed(guess.valueAsNumber)}`;
    byId("tip").textContent =
      `${verdict}. ${inWords(view)}. You have ${score.right} of ${score.asked}.`;
    lastAsked = view.round;
    onAnswer();
  };
  const box = numberBox("guess", "Running count", "do-check", { step: "0.5" });
  return [element("span", {}, box, button("Check", check, { primary: true }))];
}

/** @param {() => void} onChange */
export function setUpCounting(onChange) {
  system.append(
    ...Object.entries(TITLES).map(([value, title]) => element("option", { value }, title)),
  );
  for (const list of [mode, system]) {
    const usual = list.value;
    list.value = localStorage.getItem(list.id) ?? usual;
    list.value ||= usual;
    list.onchange = () => {
      localStorage.setItem(list.id, list.value);
      onChange();
    };
  }
}
