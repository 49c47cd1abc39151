// Changes a part of the page to match a newly built copy. Nodes that stay are not replaced, so a
// click that has begun still lands, and a box keeps its focus and what was typed in it.

/** These are set by guard.js and roving.js, and not by whoever builds a node. */
const NOT_COPIED = ["aria-disabled", "tabindex", "style"];

/** @type {WeakMap<Node, string[]>} the properties of a node that no attribute shows */
const unseen = new WeakMap();

/**
 * @param {Node} node
 * @param {object} properties
 */
export function remember(node, properties) {
  unseen.set(
    node,
    Object.keys(properties).filter((it) => it.startsWith("on") || it === "checked"),
  );
}

/** @param {Node} node */
const keyOf = (node) => `${node.nodeName} ${node instanceof Element ? node.id : ""}`;

/**
 * @param {Node} parent
 * @param {Node[]} wanted
 */
export function patchChildren(parent, wanted) {
  const spare = [...parent.childNodes];
  const children = wanted.map((fresh) => {
    const at = spare.findIndex((old) => keyOf(old) === keyOf(fresh));
    return at < 0 ? fresh : patch(spare.splice(at, 1)[0], fresh);
  });
  for (const node of spare) node.remove();
  for (const [at, child] of children.entries()) {
    if (parent.childNodes[at] !== child) parent.insertBefore(child, parent.childNodes[at] ?? null);
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function patch(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (NOT_COPIED.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  if (old.style.cssText !== fresh.style.cssText) old.style.cssText = fresh.style.cssText;
  const properties = unseen.get(fresh) ?? [];
  for (const name of [...(unseen.get(old) ?? []), ...properties])
    Reflect.set(old, name, Reflect.get(fresh, name));
  unseen.set(old, properties);
  patchChildren(old, [...fresh.childNodes]);
  return old;
}
