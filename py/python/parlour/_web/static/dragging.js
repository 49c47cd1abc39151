// Drags by pointer events, which a mouse, a pen and a finger all give in every browser.

import { element } from "./dom.js";

/** A press that moves less than this is a tap. */
const SLACK_PIXELS = 12;

/**
 * Follows a press. If it becomes a drag, copies of what `pickUp` gives go with the pointer.
 * @param {PointerEvent} press
 * @param {() => Element[]} pickUp
 * @param {(under: Element | null, x: number) => void} drop
 */
export function followPress(press, pickUp, drop) {
  if (!press.isPrimary || press.button !== 0) return;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  /** @type {HTMLElement | null} */
  let ghost = null;

  const move = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    if (!ghost && Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLACK_PIXELS)
      return;
    if (!ghost) {
      const lifted = pickUp();
      const copies = lifted.map((it) => /** @type {Element} */ (it.firstChild?.cloneNode()));
      ghost = element("div", { className: "ghost", ariaHidden: "true" }, ...copies);
      for (const it of lifted) it.classList.add("lifted");
      document.body.append(ghost);
    }
    ghost.style.translate = `${clientX}px ${clientY}px`;
  };

  const end = (/** @type {PointerEvent} */ { type, clientX, clientY }) => {
    listening.abort();
    if (!ghost) return;
    ghost.remove();
    drop(type === "pointerup" ? document.elementFromPoint(clientX, clientY) : null, clientX);
  };

  addEventListener("pointermove", move, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", end, options);
}
