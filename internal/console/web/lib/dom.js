// Views describe elements, and render() changes only what differs from the last time, so a
// live page keeps its focus, scroll and selection. A string always becomes a text node.

/** @typedef {{tag: string, props: Props, children: Item[]}} Tag */
/** @typedef {Tag | string} Item */
/** @typedef {Item | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Views} View */
/** @typedef {{[index: number]: View, length: number}} Views */
/**
 * Attributes, and these: `on…` handlers, `style` as an object, `value` and `checked` (set only
 * when they change), `mounted(element)`, and `key`, a change of which replaces the element.
 * @typedef {Record<string, any>} Props
 */

const SVG_TAGS = ["svg", "path"];

/** @type {WeakMap<Node, Tag>} */
const rendered = new WeakMap();

/**
 * Describes an element.
 * @param {string} selector a tag with any classes, such as "a.button.primary"
 * @param {Props | null} [props]
 * @param {View[]} children
 * @returns {Tag}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props?.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || undefined }, children: flatten(children) };
}

/** An absent view keeps its place as empty text, so that its siblings keep their elements. @param {View} view @returns {Item[]} */
function flatten(view) {
  if (Array.isArray(view)) return view.flatMap(flatten);
  if (view === false || view === null || view === undefined) return [""];
  return [typeof view === "number" ? String(view) : /** @type {Item} */ (view)];
}

/** Makes an element's children match a view. @param {Element} parent @param {View} view */
export function render(parent, view) {
  /** @type {(() => void)[]} */
  const mounts = [];
  patchChildren(parent, flatten(view), mounts);
  for (const mount of mounts) mount();
}

/** @param {Element} parent @param {Item[]} items @param {(() => void)[]} mounts */
function patchChildren(parent, items, mounts) {
  const keys = new Set(items.map((item) => (typeof item === "string" ? undefined : item.props.key)));
  for (const child of [...parent.childNodes]) {
    const key = rendered.get(child)?.props.key;
    if (key !== undefined && !keys.has(key)) child.remove();
  }
  let next = parent.firstChild;
  for (const item of items) {
    const node = next && fits(next, item) ? next : create(item, mounts);
    if (node !== next) parent.insertBefore(node, next);
    if (typeof item !== "string") patch(/** @type {HTMLElement} */ (node), item, mounts);
    else if (node.nodeValue !== item) node.nodeValue = item;
    // A keyed element that did not fit is wanted further on, and a keyed item takes nobody's place.
    const inserted = (typeof item !== "string" && item.props.key !== undefined) || (next && rendered.get(next)?.props.key !== undefined);
    if (node !== next && !inserted) next?.remove();
    next = node.nextSibling;
  }
  while (parent.childNodes.length > items.length) parent.lastChild?.remove();
}

/** @param {Node} node @param {Item} item */
function fits(node, item) {
  const old = rendered.get(node);
  return typeof item === "string" ? !old : old?.tag === item.tag && old.props.key === item.props.key;
}

/** @param {Item} item @param {(() => void)[]} mounts @returns {ChildNode} */
function create(item, mounts) {
  if (typeof item === "string") return document.createTextNode(item);
  const element = SVG_TAGS.includes(item.tag) ? document.createElementNS("http://www.w3.org/2000/svg", item.tag) : document.createElement(item.tag);
  if (item.props.mounted) mounts.push(() => item.props.mounted(element));
  return element;
}

/** @param {HTMLElement} element @param {Tag} tag @param {(() => void)[]} mounts */
function patch(element, tag, mounts) {
  const old = rendered.get(element)?.props ?? {};
  rendered.set(element, tag);
  patchChildren(element, tag.children, mounts); // first, so that a select has its options when it gets its value
  for (const name of Object.keys({ ...old, ...tag.props })) {
    const value = tag.props[name];
    if (value === old[name] || name === "key" || name === "mounted") continue;
    if (name === "style") {
      element.removeAttribute("style");
      for (const [property, given] of Object.entries(value ?? {})) element.style.setProperty(property, given);
    } else if (name.startsWith("on") || name === "value" || name === "checked") {
      if (Reflect.get(element, name) !== value || tag.tag === "option") Reflect.set(element, name, value ?? "");
    } else if (value === undefined || value === false) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
}
