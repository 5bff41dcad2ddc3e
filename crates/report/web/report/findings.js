// The list of findings. It is drawn a batch at a time, so its cost does not grow with the report.

import { byId, counted, element, grouped } from "../page.js";
import { excerpt, listing } from "./code.js";
import { splitPath } from "./data.js";

/** @import {Finding, Rule} from "./data.js" */

const BATCH = 50;

/**
 * Text in which backticks mark code.
 * @param {string} text
 */
function prose(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? element("code", {}, part) : part));
}

/**
 * @param {(Node | string)[]} caption
 * @param {HTMLElement} code
 */
function captioned(caption, code) {
  return element("div", { class: "source" }, element("div", { class: "place" }, ...caption), code);
}

/** @param {Rule} rule */
function explanation({ explanations, examples }) {
  const paragraphs = explanations.map(([heading, text]) => element("p", {}, element("b", {}, `${heading}. `), ...prose(text)));
  const listings = examples.map(([heading, code]) => captioned([element("b", {}, heading)], listing(code)));
  return element("div", { class: "explanation" }, ...paragraphs, element("div", { class: "examples" }, ...listings));
}

/** @param {Finding} finding */
function card(finding) {
  const { file, rule, severity, owner, message, line } = finding;
  const [folder, name] = splitPath(file.path);
  const about = element("details", {}, element("summary", {}, "About this rule"));
  about.addEventListener("toggle", () => about.append(explanation(rule)), { once: true });
  return element(
    "article",
    { class: `card finding ${severity}`, tabindex: "-1" },
    element(
      "header",
      {},
      element("span", { class: "badge" }, severity),
      element("h3", {}, rule.id),
      element("span", { class: "faint" }, owner),
    ),
    element("p", {}, ...prose(message.replace(/^[a-z]/, (first) => first.toUpperCase()))),
    captioned([folder, element("b", {}, `${name}:${line}`)], excerpt(finding)),
    about,
  );
}

/**
 * @param {Finding[]} findings
 * @param {number} total The number of findings without a filter.
 */
export function drawFindings(findings, total) {
  const [list, more] = [byId("list"), byId("more")];
  const appendBatch = () => {
    const cards = findings.slice(list.childElementCount, list.childElementCount + BATCH).map(card);
    list.append(...cards);
    const left = findings.length - list.childElementCount;
    more.hidden = left === 0;
    more.textContent = `Show more (${grouped(left)} left)`;
    return cards;
  };
  list.replaceChildren();
  appendBatch();
  more.onclick = () => appendBatch()[0].focus();
  if (findings.length === 0) list.append(element("p", { class: "card empty" }, "No finding matches these filters."));
  byId("matches").textContent = (findings.length < total ? `${grouped(findings.length)} of ` : "") + counted(total, "finding");
}
