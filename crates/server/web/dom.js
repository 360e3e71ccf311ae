// Making and finding elements. Text only ever enters the page as text nodes.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * Sets attributes; `false`, `null` and `undefined` remove one.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/** @param {string} name one of the symbols in templates/icons.html */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));
}

/**
 * An element that the page's template is known to have.
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [kind]
 * @returns {E}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {E} */ (element);
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
export function enable(button, enabled) {
  set(button, { "aria-disabled": !enabled && "true" });
}

/**
 * Runs `action` when the button is pressed while enabled.
 * @param {HTMLElement | string} button the element or its id
 * @param {() => unknown} action
 */
export function onPress(button, action) {
  const element = typeof button === "string" ? byId(button) : button;
  element.addEventListener("click", () => element.ariaDisabled !== "true" && action());
  return element;
}

/**
 * Calls `action` for a plain key that is not meant for a field or a dialog.
 * @param {(key: string) => boolean | undefined} action returns whether it used the key
 */
export function onShortcut(action) {
  addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element && event.target.closest("input, select, textarea");
    const modified = event.ctrlKey || event.altKey || event.metaKey;
    if (typing || modified || document.querySelector("dialog[open]")) return;
    if (action(event.key)) event.preventDefault();
  });
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
