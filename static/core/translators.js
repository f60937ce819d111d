// Keeps text true after a browser has translated the page.
//
// A translator swaps each text node for one of its own. Yew goes on updating the node that was
// swapped out, so the page would keep an old verdict. Here each original is put back as soon as
// Yew touches it, and the translator then sees it as new text.

/** @type {WeakMap<Node, ChildNode>} What stands in the page for each node that was swapped out. */
const standIns = new WeakMap();

/**
 * @template {Node | null} T
 * @param {T} original
 */
function putBack(original) {
  if (original) {
    standIns.get(original)?.replaceWith(original);
    standIns.delete(original);
  }
  return original;
}

/**
 * Made when first needed, since Node has no observers.
 * @type {{ edits: MutationObserver, swaps: MutationObserver }}
 */
let observers;

/** @param {MutationRecord} record */
function noteSwap({ target: parent, addedNodes, removedNodes, previousSibling, nextSibling }) {
  const original = removedNodes[0];
  if (original?.nodeType !== Node.TEXT_NODE || original.parentNode || standIns.has(original)) return;
  // Yew never adds and removes in one step. Chrome's translator may insert its <font> first.
  const standIn = addedNodes[0] ?? [previousSibling, nextSibling].find((node) => node?.nodeName === "FONT");
  if (!standIn) return;
  standIns.set(original, /** @type {ChildNode} */ (standIn));
  observers.edits.observe(original, { characterData: true });
  // Removing the original, or inserting before it, would throw while it is out of the page.
  Object.assign(parent, {
    removeChild: (/** @type {Node} */ child) => Node.prototype.removeChild.call(parent, putBack(child)),
    insertBefore: (/** @type {Node} */ node, /** @type {Node | null} */ next) => Node.prototype.insertBefore.call(parent, node, putBack(next)),
  });
}

/** @param {Element} root Where Yew draws. */
export function surviveTranslation(root) {
  observers ??= {
    edits: new MutationObserver((records) => records.forEach(({ target }) => putBack(target))),
    swaps: new MutationObserver((records) => records.forEach(noteSwap)),
  };
  observers.swaps.observe(root, { childList: true, subtree: true });
}
