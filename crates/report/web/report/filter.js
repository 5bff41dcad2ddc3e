// Which findings the reader asked for. The filter lives in the address, so a view can be linked to.

import { address, changeAddress } from "../address.js";
import { element } from "../page.js";

/**
 * @import {Finding} from "./data.js"
 * @typedef {"severity" | "rule" | "folder" | "file" | "finding"} Facet
 */

/** @type {Record<Facet, (finding: Finding, wanted: string) => boolean>} */
export const FACETS = {
  severity: ({ severity }, wanted) => severity === wanted,
  rule: ({ rule }, wanted) => rule.id === wanted,
  folder: ({ file }, wanted) => file.path.startsWith(wanted.endsWith("/") ? wanted : `${wanted}/`),
  file: ({ file }, wanted) => file.path === wanted,
  finding: ({ id }, wanted) => id === wanted,
};

/**
 * Sets one facet, or clears it with an empty value. That ends the view of a single finding, and a place replaces a place.
 * @param {Facet | "search"} facet
 * @param {string} value
 */
export function setFacet(facet, value) {
  /** @type {Record<string, string>} */
  const places = value && (facet === "folder" || facet === "file") ? { folder: "", file: "" } : {};
  changeAddress({ finding: "", ...places, [facet]: value }, facet === "search" ? facet : "");
}

/**
 * Makes a button switch one value of a facet on and off.
 * @param {HTMLElement} button
 * @param {Facet} facet
 * @param {string} value
 */
export function asToggle(button, facet, value) {
  const isOn = address().get(facet) === value;
  button.setAttribute("aria-pressed", String(isOn));
  button.dataset.key = `${facet} ${value}`;
  button.addEventListener("click", () => setFacet(facet, isOn ? "" : value));
  return button;
}

/**
 * A link that shows one finding alone.
 * @param {Finding} finding
 * @param {string} text
 */
export function linkTo({ id }, text) {
  const link = element("a", { href: `#finding=${id}`, title: "Link to this finding", "data-key": `link ${id} ${text}` }, text);
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    changeAddress({ ...Object.fromEntries([...address().keys()].map((name) => [name, ""])), finding: id });
  });
  return link;
}

/** @param {string} text */
function literally(text) {
  return new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
}

/**
 * A word is looked for in a finding's rule, test, path, message and first line. `Name.java:96:5` is also a place.
 * @param {string} word
 * @returns {(finding: Finding) => boolean}
 */
function matcher(word) {
  const [, path = "", wantedLine, wantedColumn] = word.match(/^(.+?):(\d+)(?::(\d+))?:?$/) ?? [];
  const [pattern, pathPattern] = [literally(word), literally(path)];
  return ({ file, rule, owner, message, line, column, extras }) =>
    (line === Number(wantedLine) && column === Number(wantedColumn ?? column) && pathPattern.test(file.path)) ||
    [rule.id, owner, file.path, message, extras.window?.[1] ?? file.lines.get(line) ?? ""].some((text) => pattern.test(text));
}

/**
 * The findings that match each word of the search.
 * @param {Finding[]} findings
 */
export function searched(findings) {
  const matchers = (address().get("search")?.match(/\S+/g) ?? []).map(matcher);
  return findings.filter((finding) => matchers.every((matches) => matches(finding)));
}

/**
 * The findings that pass the given facets. A panel leaves out its own, so that it keeps offering the other choices.
 * @param {Finding[]} findings
 * @param {Facet[]} facets
 */
export function narrowed(findings, facets) {
  return facets.reduce((left, facet) => {
    const wanted = address().get(facet);
    return wanted ? left.filter((finding) => FACETS[facet](finding, wanted)) : left;
  }, findings);
}
