// Which findings the reader asked for. The filter lives in the address, so a view can be linked to.

/**
 * @import {Finding} from "./data.js"
 * @typedef {"severity" | "rule" | "folder" | "file" | "search"} Facet
 */

/** @returns {URLSearchParams} */
export function currentFilter() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * Sets one facet, or clears it with an empty value. The page redraws on `hashchange`.
 * @param {string} facet
 * @param {string} value
 */
export function setFacet(facet, value) {
  const filter = currentFilter();
  if (value) filter.set(facet, value);
  else filter.delete(facet);
  // A bare "#" would scroll to the top.
  location.replace(`#${filter.toString() || "&"}`);
}

/**
 * Makes a button switch one value of a facet on and off.
 * @param {HTMLElement} button
 * @param {Facet} facet
 * @param {string} value
 */
export function asToggle(button, facet, value) {
  const isOn = currentFilter().get(facet) === value;
  button.setAttribute("aria-pressed", String(isOn));
  button.dataset.key = `${facet} ${value}`;
  button.addEventListener("click", () => setFacet(facet, isOn ? "" : value));
  return button;
}

/**
 * The findings that have each word of the search in their rule, test, message, path or first line.
 * @param {Finding[]} findings
 * @returns {Finding[]}
 */
export function searched(findings) {
  const words = currentFilter().get("search")?.match(/\S+/g) ?? [];
  const patterns = words.map((word) => new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i"));
  return findings.filter(({ file, rule, owner, message, line }) =>
    patterns.every((word) => [rule.id, owner, file.path, message, file.lines.get(line) ?? ""].some((text) => word.test(text))),
  );
}

/**
 * The findings that pass the given facets. A panel leaves out its own, so that it keeps offering the other choices.
 * @param {Finding[]} findings
 * @param {Facet[]} facets
 * @returns {Finding[]}
 */
export function narrowed(findings, facets) {
  const filter = currentFilter();
  /** @param {Facet} facet */
  const wanted = (facet) => (facets.includes(facet) ? filter.get(facet) : null);
  const [severity, rule, folder, file] = [wanted("severity"), wanted("rule"), wanted("folder"), wanted("file")];
  return findings.filter(
    (finding) =>
      (!severity || finding.severity === severity) &&
      (!rule || finding.rule.id === rule) &&
      (!folder || finding.file.folder === folder) &&
      (!file || finding.file.path === file),
  );
}
