// `nimsum/react`. On a server, React drops a custom element's arrays, its `false` and its listeners,
// and does not put them back when it hydrates. So these components pass text, and listen for themselves.
import { createElement, useEffect, useImperativeHandle, useRef } from "react";
import { asText } from "./properties.js";

export { analyze, svg } from "./index.js";

/** @param {string} tag */
const componentOf = (tag) => function Widget(/** @type {Record<string, any>} */ { ref, children, style, ...props }) {
  const own = useRef(/** @type {HTMLElement | null} */ (null));
  useImperativeHandle(ref, () => own.current);
  const entries = Object.entries(props).filter(([, value]) => value != null);
  useEffect(() => {
    const listening = new AbortController();
    for (const [name, listener] of entries.filter(([name]) => name.startsWith("onnim-"))) {
      own.current?.addEventListener(name.slice("on".length), listener, { signal: listening.signal });
    }
    return () => listening.abort();
  });
  const attributes = entries.filter(([name]) => !name.startsWith("onnim-")).map(([name, value]) => (
    [name.replace(/^max[A-Z]/, (start) => `max-${start.at(-1)?.toLowerCase()}`), typeof value === "function" ? value : asText(value)]
  ));
  return createElement(tag, { ...Object.fromEntries(attributes), style, ref: own }, children);
};

export const NimGame = componentOf("nim-game");
export const NimReplay = componentOf("nim-replay");
export const NimTable = componentOf("nim-table");
export const NimSum = componentOf("nim-sum");
export const NimQuestion = componentOf("nim-question");
export const NimLesson = componentOf("nim-lesson");
