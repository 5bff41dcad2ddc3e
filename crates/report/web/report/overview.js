// The panels that count findings: totals, the chart, and the worst folders and files.

import { bar, byId, counted, element, grouped, tile } from "../page.js";
import { SEVERITIES, splitPath } from "./data.js";
import { asToggle } from "./filter.js";

/** @import {Finding, Report} from "./data.js" */

const WORST_ROWS = 5;

/**
 * For each key, its number of findings of each of `SEVERITIES`.
 * @template Key
 * @param {Finding[]} findings
 * @param {(finding: Finding) => Key} keyOf
 * @returns {[Key, number[]][]}
 */
function tally(findings, keyOf) {
  const names = SEVERITIES.map(({ name }) => name);
  /** @type {Map<Key, number[]>} */
  const tallies = new Map();
  for (const finding of findings) {
    const key = keyOf(finding);
    const counts = tallies.get(key) ?? names.map(() => 0);
    counts[names.indexOf(finding.severity)] += 1;
    tallies.set(key, counts);
  }
  return [...tallies];
}

/**
 * The whole run's figures, whatever the filter.
 * @param {Report} report
 * @param {Finding[]} findings
 */
export function drawTotals(report, findings) {
  const files = tally(findings, ({ file }) => file).map(([, counts]) => counts);
  const severities = SEVERITIES.map(({ name, rank, plural }, index) => {
    const count = files.reduce((sum, counts) => sum + counts[index], 0);
    const figure = { label: plural, tone: name, value: grouped(count) };
    if (count === 0) {
      return tile("div", { ...figure, ...(rank < report.minSeverity ? { value: "–", note: "not included" } : { note: "none found" }) });
    }
    const note = `in ${counted(files.filter((counts) => counts[index] > 0).length, "file")}`;
    return asToggle(tile("button", { ...figure, note }), "severity", name);
  });
  const tests = { label: "Tests", value: grouped(report.tests), note: `in ${counted(report.testFiles, "file")}` };
  byId("totals").replaceChildren(tile("div", tests), ...severities);
}

/** @param {Report} report */
export function drawSkipped({ skipped }) {
  byId("skipped").hidden = skipped.length === 0;
  byId("skipped-count").append(`${counted(skipped.length, "file")} could not be analysed`);
  for (const [path, reason] of skipped) {
    byId("skipped-files").append(element("li", {}, path, " ", element("span", { class: "faint" }, reason)));
  }
}

/** @param {Finding[]} findings */
export function drawChart(findings) {
  const rules = tally(findings, ({ rule }) => rule);
  const groups = SEVERITIES.flatMap(({ name, plural }, index) => {
    const rows = rules.map(([rule, counts]) => ({ rule, count: counts[index] })).filter(({ count }) => count > 0);
    rows.sort((one, other) => other.count - one.count);
    const bars = rows.map(({ rule, count }) => {
      const row = bar("button", { label: rule.id, count, largest: rows[0].count });
      row.title = rule.summary;
      return asToggle(row, "rule", rule.id);
    });
    return bars.length === 0 ? [] : element("div", { class: name }, element("h3", {}, plural), ...bars);
  });
  byId("chart").replaceChildren(...groups);
}

/**
 * Ranks folders or files by errors, then warnings, then the rest.
 * @param {"folder" | "file"} facet
 * @param {Finding[]} findings
 */
export function drawWorst(facet, findings) {
  const ranked = tally(findings, ({ file }) => (facet === "folder" ? file.folder : file.path));
  ranked.sort(([, one], [, other]) => other[0] - one[0] || other[1] - one[1] || other[2] - one[2]);
  const rows = ranked.slice(0, WORST_ROWS).map(([path, counts]) => {
    const [parent, name] = splitPath(path);
    const button = element("button", { class: "clipped", title: path }, name, " ", element("span", { class: "faint" }, parent));
    const cells = counts.map((count, index) =>
      element("td", { class: `number ${count > 0 ? SEVERITIES[index].name : "faint"}` }, grouped(count)),
    );
    return element("tr", {}, element("td", {}, asToggle(button, facet, path)), ...cells);
  });
  const title = element("th", {}, element("h2", {}, `Worst ${facet}s`));
  const head = element("tr", {}, title, ...SEVERITIES.map(({ name }) => element("th", { class: "number" }, name)));
  byId(`${facet}s`).replaceChildren(element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows)));
}
