// What every page shares: its data, the theme switch, and pieces that match `page.css`.

/**
 * Makes an element. Strings become text nodes, so no data is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @returns {unknown} What the program embedded in the page. */
export function pageData() {
  return JSON.parse(byId("data").textContent);
}

/** @param {number} count */
export function grouped(count) {
  return count.toLocaleString("en");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * A headline figure, for a `.tiles` row.
 * @param {"button" | "div"} tag
 * @param {{label: string, value: string, note: string, tone?: string}} figure
 */
export function tile(tag, { label, value, note, tone = "" }) {
  return element(
    tag,
    { class: `card tile ${tone}` },
    element("span", { class: "dot" }, label),
    element("strong", {}, value),
    element("span", { class: "faint" }, note),
  );
}

/**
 * One row of a horizontal bar chart.
 * @param {"button" | "div"} tag
 * @param {{label: string, count: number, largest: number}} row
 */
export function bar(tag, { label, count, largest }) {
  return element(
    tag,
    { class: "bar", style: `--share: ${count / largest}` },
    element("span", { class: "clipped" }, label),
    element("span", { class: "number" }, grouped(count)),
  );
}

/** Shows the page once it is drawn. The theme follows the system's until the reader switches it. */
export function reveal() {
  const theme = byId("theme");
  let isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const label = () => theme.replaceChildren(isDark ? "Light theme" : "Dark theme");
  theme.addEventListener("click", () => {
    isDark = !isDark;
    document.documentElement.style.colorScheme = isDark ? "dark" : "light";
    label();
  });
  label();
  theme.hidden = false;
  byId("loading").remove();
  document.querySelector("main")?.removeAttribute("hidden");
}
