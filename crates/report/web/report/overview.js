// The panels on the whole run, and the chart of rules.

import { byGroup, byId, counted, element, grouped, tile } from "../page.js";
import { SEVERITIES, tally, worstFirst } from "./data.js";
import { asToggle, linkTo } from "./filter.js";
import { prose } from "./findings.js";

/** @import {Finding, Report} from "./data.js" */

const BROKEN_GROUP = 0;
const BROKEN_ROWS = 200;

/**
 * The whole run's figures, whatever the filter.
 * @param {Report} report
 * @param {Finding[]} findings
 */
export function drawTotals(report, findings) {
  const files = tally(findings, ({ file }) => file).map(([, counts]) => counts);
  const severities = SEVERITIES.map(({ name, rank, plural }, index) => {
    const count = files.reduce((sum, counts) => sum + counts[index], 0);
    const [value, absence] = report.absences[rank];
    if (count === 0) return tile("div", { label: plural, tone: name, value, note: absence });
    const note = `in ${counted(files.filter((counts) => counts[index] > 0).length, "file")}`;
    return asToggle(tile("button", { label: plural, tone: name, value: grouped(count), note }), "severity", name);
  });
  const tests = { label: "Tests", value: grouped(report.tests), note: `in ${counted(report.testFiles, "file")}` };
  byId("totals").replaceChildren(tile("div", tests), ...severities);
}

/** @param {Report} report */
export function drawOmissions({ omissions, skipped }) {
  byId("omissions").hidden = omissions.length === 0;
  byId("omissions").append(...prose(omissions.join(" ")));
  byId("skipped").hidden = skipped.length === 0;
  byId("skipped-count").append(`${counted(skipped.length, "file")} could not be analysed`);
  for (const [path, reason] of skipped) {
    byId("skipped-files").append(element("li", {}, path, " ", element("span", { class: "faint" }, reason)));
  }
}

/**
 * The tests that never run or cannot fail as meant, each with its first error.
 * @param {Finding[]} findings
 */
export function drawBroken(findings) {
  const errors = findings.filter(({ rule, severity }) => rule.group === BROKEN_GROUP && severity === "error");
  const tests = [...Map.groupBy(errors, ({ file, owner }) => `${file.path} ${owner}`).values()];
  const rows = tests.slice(0, BROKEN_ROWS).map(([first]) => element("li", {}, linkTo(first, first.owner), " ", ...prose(first.message)));
  if (tests.length > rows.length) rows.push(element("li", {}, `${grouped(tests.length - rows.length)} more are among the errors below.`));
  byId("broken").hidden = tests.length === 0;
  byId("broken-title").append(counted(tests.length, "broken test"));
  byId("broken-tests").append(...rows);
}

/**
 * @param {{rule: import("./data.js").Rule, counts: number[], total: number}} row
 * @param {number} largest
 */
function ruleBar({ rule, counts, total }, largest) {
  const present = SEVERITIES.map(({ name }, index) => ({ name, count: counts[index] })).filter(({ count }) => count > 0);
  const segments = present.map(({ name, count }) => element("i", { class: name, style: `--share: ${count / largest}` }));
  const bar = element(
    "button",
    { class: "bar", title: `${rule.summary}\n${present.map(({ name, count }) => `${name}: ${grouped(count)}`).join(", ")}` },
    element("span", { class: "clipped" }, rule.id),
    element("span", { class: "number" }, grouped(total)),
    element("i", { class: "segments" }, ...segments),
  );
  return asToggle(bar, "rule", rule.id);
}

/** @param {Finding[]} findings */
export function drawChart(findings) {
  const rows = tally(findings, ({ rule }) => rule).map(([rule, counts]) => ({ rule, counts, total: counts.reduce((sum, count) => sum + count) }));
  rows.sort((one, other) => worstFirst(one.counts, other.counts));
  const groups = byGroup(rows, (members, title) => {
    const largest = Math.max(...members.map(({ total }) => total));
    return element("div", {}, element("h3", {}, title), ...members.map((row) => ruleBar(row, largest)));
  });
  byId("chart").replaceChildren(...groups);
}
