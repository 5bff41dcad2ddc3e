// What every page shares: its data, the theme switch, and pieces that match `page.css`.

/**
 * As `src/page.rs` writes it. Groups are numbered from 0, the broken tests.
 * @typedef {{id: string, summary: string, severity: string, group: number, groupTitle: string}} RuleLabel
 */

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
 * One section for each group of rules that has items, in the groups' order.
 * @template {{rule: RuleLabel}} Item
 * @param {Item[]} items
 * @param {(members: Item[], title: string) => HTMLElement} section
 */
export function byGroup(items, section) {
  const sorted = items.toSorted((one, other) => one.rule.group - other.rule.group);
  return [...Map.groupBy(sorted, ({ rule }) => rule.groupTitle)].map(([title, members]) => section(members, title));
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
