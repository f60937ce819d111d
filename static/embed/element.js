// What the custom elements share: when to load, and where to draw. Everything else is in the wasm.
import boxStyles from "generated:box-styles";
import loadFailed from "sentence:widget-load-failed";
import loadingText from "sentence:widget-loading";
import { styleSheet } from "../sheets.js";
import { attributesOf } from "./attributes.js";
import { estimate } from "./estimate.js";
import { upgradeProperties } from "./properties.js";

/** @typedef {{ core: typeof import("./nimsum-web.js"), styles: string }} Release */
/** @typedef {{ root: HTMLElement, stage: import("./nimsum-web.js").Stage, styles: string }} Slot */

/** A widget this near the viewport loads at once. */
const NEARBY = "400px";
/** Others load after this long if they have no fallback to print, since printing cannot wait for a download. */
const FAR_WAIT_MS = 3000;
/** After a failure the wait doubles, up to this. */
const LONGEST_WAIT_MS = 300_000;

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @param {() => Promise<Release>} load */
export function widgetClass(load) {
  /**
   * Stages that removed widgets have left.
   * @type {Slot[]}
   */
  const idle = [];
  /**
   * The widgets in the page that are not yet drawn.
   * @type {Set<Widget>}
   */
  const waiting = new Set();
  const draw = (/** @type {Element} */ widget) => Widget.run(/** @type {Widget} */ (widget)).catch(() => {});
  const nearby = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) draw(target);
  }, { rootMargin: NEARBY });
  for (const event of ["online", "beforeprint"]) addEventListener(event, () => waiting.forEach(draw));

  class Widget extends HTMLElement {
    #shadow = this.attachShadow({ mode: "open" });
    #room = make("div", "room");
    /** @type {Slot | undefined} */
    #slot;
    /** @type {Promise<Release> | undefined} */
    #loading;
    #saved = "";
    /** How many calls of `run` are under way. */
    #busy = 0;
    #timer = 0;
    #wait = FAR_WAIT_MS;

    constructor() {
      super();
      this.#shadow.append(make("div", "box", this.#room));
      new MutationObserver(() => {
        this.#holdRoom();
        if (this.#slot || this.#busy) draw(this);
      }).observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
    }

    connectedCallback() {
      upgradeProperties(this);
      this.#adoptStyles();
      this.#holdRoom();
      // One that was only moved may be under another `lang` now.
      if (this.#slot) return draw(this);
      this.#say("loading", loadingText);
      waiting.add(this);
      nearby.observe(this);
      if (!/** @type {{ connection?: { saveData: boolean } }} */ (navigator).connection?.saveData) {
        // The parser may not have reached its content yet, so this looks only when the time comes.
        this.#later(() => this.#hasFallback || draw(this));
      }
    }

    disconnectedCallback() {
      this.#stopWaiting();
      // By then, an element that was only moved is back.
      queueMicrotask(() => this.#release());
    }

    /**
     * Draws the widget, then runs a command on it, if one is given. Calls keep their order, and
     * each acts on the attributes as they were when it was made.
     * @param {Widget} widget
     */
    static async run(widget, command = "", argument = "") {
      const attributes = attributesOf(widget);
      widget.#busy++;
      try {
        const { stage } = await widget.#mount();
        stage.show(widget.localName, attributes, widget.#saved, (name, detail) => widget.#emit(name, detail));
        if (command) await new Promise((resolve, reject) => stage.command(command, argument, (error) => (error ? reject(error) : resolve(null))));
      } finally {
        widget.#busy--;
        widget.#release();
      }
    }

    async #load() {
      const release = await load();
      if (await release.core.loadFor(this.localName, attributesOf(this))) return release;
      throw Object.assign(new Error(loadFailed), { code: "load-failed" });
    }

    async #mount() {
      const { core, styles } = await (this.#loading ??= this.#load()).catch((error) => {
        this.#loading = undefined;
        this.#say("failed", error.message);
        this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT_MS);
        if (this.isConnected) this.#later(() => draw(this));
        throw error;
      });
      if (!this.#slot) {
        const root = make("div", "root");
        this.#slot = idle.pop() ?? { root, stage: new core.Stage(root), styles };
        this.#stopWaiting();
        this.#adoptStyles();
        // Below the screen, any room that it does not need can be given back unseen.
        this.#fill(this.getBoundingClientRect().top > innerHeight ? "snug" : "drawn", this.#slot.root);
      }
      return this.#slot;
    }

    get #hasFallback() {
      return Boolean(this.textContent.trim() || this.querySelector("img, svg"));
    }

    #holdRoom() {
      this.#room.style.cssText = estimate(attributesOf(this));
      this.#room.toggleAttribute("data-fallback", this.#hasFallback);
    }

    /** @param {() => unknown} action */
    #later(action) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(action, this.#wait);
    }

    #stopWaiting() {
      waiting.delete(this);
      nearby.unobserve(this);
      clearTimeout(this.#timer);
    }

    #adoptStyles() {
      const owner = this.ownerDocument;
      // A document with no window, such as a template's, draws nothing.
      if (!owner.defaultView) return;
      this.#shadow.adoptedStyleSheets = [boxStyles, this.#slot?.styles ?? ""].map((css) => styleSheet(owner, css));
    }

    /**
     * @param {string} name
     * @param {unknown} detail
     */
    #emit(name, detail) {
      if (name === "state") this.#saved = String(detail);
      // Listeners may call back into the wasm, so let it return first.
      else queueMicrotask(() => this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })));
    }

    #release() {
      if (this.isConnected || this.#busy || !this.#slot) return;
      this.#slot.stage.show("", {}, "", () => {});
      this.#slot.root.remove();
      idle.push(this.#slot);
      this.#slot = undefined;
    }

    /**
     * Shows a notice, and the element's own content under it.
     * @param {"loading" | "failed"} state
     * @param {string} text
     */
    #say(state, text) {
      this.#fill(state, make("div", "notice", make("p", "", text), make("slot", "")));
    }

    /**
     * @param {"loading" | "failed" | "drawn" | "snug"} state
     * @param {Node} content
     */
    #fill(state, content) {
      this.#room.className = `room ${this.localName} ${state}`;
      this.#room.replaceChildren(content);
    }
  }
  return Widget;
}
