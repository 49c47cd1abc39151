// Arrow keys move the focus among a board's buttons, so that Tab needs only one stop in each zone.

/** @param {Element} zone */
const buttonsOf = (zone) => [...zone.querySelectorAll("button")].filter((it) => !it.disabled);

/** @param {Element} node */
function middleOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, height };
}

/**
 * The nearest button on another line, above for -1 and below for 1.
 * @param {HTMLElement[]} buttons
 * @param {HTMLElement} from
 * @param {number} direction
 */
function onNextLine(buttons, from, direction) {
  const start = middleOf(from);
  const candidates = buttons
    .map((node) => ({ node, ...middleOf(node) }))
    .filter(({ y }) => (y - start.y) * direction > start.height / 2)
    .map(({ node, x, y }) => ({
      node,
      distance: Math.abs(x - start.x) + 9 * Math.abs(y - start.y),
    }));
  return candidates.sort((a, b) => a.distance - b.distance)[0]?.node;
}

/**
 * @param {HTMLElement[]} zones
 * @returns {() => void} what to call after drawing them
 */
export function rove(zones) {
  /** @type {Map<Element, string>} */
  const lastFocused = new Map();
  const setTabStops = () => {
    for (const zone of zones) {
      const buttons = buttonsOf(zone);
      const stop = buttons.find((it) => it.id === lastFocused.get(zone)) ?? buttons[0];
      for (const it of buttons) it.tabIndex = it === stop ? 0 : -1;
    }
  };

  for (const zone of zones) {
    zone.addEventListener("focusin", ({ target }) => {
      lastFocused.set(zone, /** @type {Element} */ (target).id);
      setTabStops();
    });
    zone.addEventListener("keydown", (event) => {
      const [all, own] = [zones.flatMap(buttonsOf), buttonsOf(zone)];
      const from = /** @type {HTMLButtonElement} */ (event.target);
      const next = {
        ArrowLeft: own.at(own.indexOf(from) - 1),
        ArrowRight: own[(own.indexOf(from) + 1) % own.length],
        ArrowUp: onNextLine(all, from, -1),
        ArrowDown: onNextLine(all, from, 1),
        Home: own[0],
        End: own.at(-1),
      }[event.key];
      if (next) event.preventDefault();
      next?.focus();
    });
  }
  return setTabStops;
}
