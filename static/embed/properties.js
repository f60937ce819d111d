// Settings as properties, which is how React and Vue pass booleans and lists.

/**
 * An item with a comma goes in quotes, to stay one item.
 * A number too large to be exact keeps its exponent, so that it is refused and not trusted.
 * @param {unknown} value
 * @returns {string}
 */
export function asText(value) {
  if (Array.isArray(value)) return value.map(asText).map((item) => (item.includes(",") ? `"${item}"` : item)).join();
  return typeof value === "number" && value > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
}

/**
 * Gives a class a property for each attribute, under that name and in camel case.
 * @template {CustomElementConstructor} Class
 * @param {Class} elementClass
 * @param {readonly string[]} attributes
 */
export function addProperties(elementClass, attributes) {
  for (const attribute of attributes) {
    /** @type {PropertyDescriptor & ThisType<Element>} */
    const reflection = {
      configurable: true,
      get() { return this.getAttribute(attribute); },
      set(value) {
        if (value == null) this.removeAttribute(attribute);
        else this.setAttribute(attribute, asText(value));
      },
    };
    const camelCase = attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    Object.defineProperties(elementClass.prototype, { [attribute]: reflection, [camelCase]: reflection });
  }
  return elementClass;
}

/**
 * A property that was set before its element was defined hides the setter, so it is set again.
 * @param {Element} element
 */
export function upgradeProperties(element) {
  for (const [name, value] of Object.entries(element)) {
    if (name in Object.getPrototypeOf(element)) {
      Reflect.deleteProperty(element, name);
      Reflect.set(element, name, value);
    }
  }
}
