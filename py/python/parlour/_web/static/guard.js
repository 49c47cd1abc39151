// A button that has just appeared, moved or changed its meaning ignores taps for a moment. So the
// second tap of a double tap, or one that was aimed at what was there before, makes no move.
//
// A button may also keep its place and its label while the question changes, as Hit does from one
// hand to the next. A page says so by changing `data-about` on any element around the button.

/** Longer than a double tap, and shorter than it takes to read a new button and reach it. */
const SETTLE_MS = 400;

/** @type {Map<HTMLElement, { meaning: string, box: DOMRect }>} */
let known = new Map();
/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();

/** @param {HTMLElement} button */
function meaningOf(button) {
  const about = button.closest("[data-about]")?.getAttribute("data-about");
  return `${about} ${button.id || button.ariaLabel || button.textContent}`;
}

/**
 * Whether it has gone far enough for a tap at its old middle to be a miss, or nearly so.
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
const hasMoved = (from, to) =>
  Math.abs(to.left + to.right - from.left - from.right) > 0.8 * to.width ||
  Math.abs(to.top + to.bottom - from.top - from.bottom) > 0.8 * to.height;

/** @param {HTMLElement} button */
function settle(button) {
  clearTimeout(timers.get(button));
  button.setAttribute("aria-disabled", "true");
  timers.set(
    button,
    setTimeout(() => button.removeAttribute("aria-disabled"), SETTLE_MS),
  );
}

/** @param {boolean} isScrolling */
function survey(isScrolling) {
  const before = known;
  known = new Map();
  // What lies under a dialog appears afresh when the dialog closes.
  for (const button of (document.querySelector("dialog[open]") ?? document).querySelectorAll(
    "button",
  )) {
    const [box, meaning, was] = [
      button.getBoundingClientRect(),
      meaningOf(button),
      before.get(button),
    ];
    if (box.width === 0 || getComputedStyle(button).visibility === "hidden") continue;
    known.set(button, { meaning, box });
    if (was?.meaning !== meaning || (!isScrolling && hasMoved(was.box, box))) settle(button);
  }
}

new MutationObserver(() => survey(false)).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["class", "hidden", "open", "style", "id", "data-about"],
});
// The player's own scrolling or turning of the phone surprises nobody.
for (const type of ["scroll", "resize", "load"])
  addEventListener(type, () => survey(true), { capture: true });
survey(false);

addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    // A key cannot miss its button, but it can answer a question that was not seen.
    const couldBeStray = event.detail > 0 || button?.closest("[data-about], dialog");
    if (!couldBeStray || !button?.closest("[aria-disabled=true]")) return;
    event.stopPropagation();
    event.preventDefault();
  },
  { capture: true },
);
