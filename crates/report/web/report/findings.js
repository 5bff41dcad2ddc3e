// The list of findings. It is drawn a batch at a time, so its cost does not grow with the report.

import { byId, counted, element, grouped } from "../page.js";
import { excerpt, listing, patch } from "./code.js";
import { splitPath } from "./data.js";
import { linkTo } from "./filter.js";

/** @import {Finding, Fix, Rule} from "./data.js" */

const BATCH = 50;

/**
 * Text in which backticks mark code.
 * @param {string} text
 */
export function prose(text) {
  const sentence = text.replace(/^[a-z]/, (first) => first.toUpperCase());
  return sentence.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? element("code", {}, part) : part));
}

/**
 * @param {(Node | string)[]} caption
 * @param {HTMLElement | string} code
 */
function captioned(caption, code) {
  return element("div", { class: "source" }, element("div", { class: "place" }, ...caption), code);
}

/** @param {Rule} rule */
function explanation({ explanations, examples }) {
  const paragraphs = explanations.map(([heading, text]) => element("p", {}, element("b", {}, `${heading}. `), ...prose(text)));
  const listings = examples.map(([heading, code]) => captioned([element("b", {}, heading)], listing("Example.java", code)));
  return element("div", { class: "explanation" }, ...paragraphs, element("div", { class: "examples" }, ...listings));
}

/**
 * @param {string} path
 * @param {Fix} fix
 */
function fixSource(path, fix) {
  const command = fix.isSafe ? "--fix" : "--fix --unsafe-fixes";
  const caption = [element("b", {}, `${fix.isSafe ? "Fix" : "Unsafe fix"}: `, ...prose(fix.title)), " ", element("code", { class: "command" }, command)];
  return captioned(caption, patch(path, fix));
}

/** @param {import("./data.js").Related} related */
function relatedSource([path, line, message, code]) {
  return captioned([element("b", {}, ...prose(message)), ` ${path}:${line}`], code ? listing(path, code) : "");
}

/** @param {Finding} finding */
function card(finding) {
  const { file, rule, severity, owner, message, line, extras } = finding;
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
    element("p", {}, ...prose(message)),
    captioned([folder, linkTo(finding, `${name}:${line}`)], excerpt(finding)),
    ...(extras.related ?? []).map(relatedSource),
    extras.fix ? fixSource(file.path, extras.fix) : "",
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
