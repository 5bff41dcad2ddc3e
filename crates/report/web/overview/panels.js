// A row of the table of smells, the matrix of pairs, and a survival curve.

import { counted, element, grouped } from "../page.js";
import { stepChart } from "../steps.js";

/**
 * As `src/overview.rs` writes them.
 * @typedef {{arose: number, fixed: number, deleted: number, curve: [days: number, share: number][], medianDays: number | null}} Survival
 *
 * @typedef {object} Smell
 * @property {import("../page.js").RuleLabel} rule
 * @property {number} applicableTests
 * @property {number} smellyTests
 * @property {number} findings
 * @property {number} shown
 * @property {number} smellyRepositories
 * @property {number | null} medianShare
 * @property {number[]} together
 * @property {Survival | null} survival
 */

/** @param {Smell} smell */
export function shareOf({ smellyTests, applicableTests }) {
  return smellyTests / (applicableTests || 1);
}

/** @param {number} share */
function percent(share) {
  return share > 0 && share < 0.001 ? "<0.1%" : `${(100 * share).toFixed(1)}%`;
}

/** @param {number} days */
function duration(days) {
  return days < 730 ? counted(Math.round(days), "day") : `${(days / 365.25).toFixed(1)} years`;
}

/** @param {Smell} smell */
function rowHeading({ rule }) {
  return element("th", { scope: "row", title: rule.summary }, rule.id);
}

/**
 * @param {Smell} smell
 * @param {number} largest The share that fills a bar.
 */
export function prevalenceRow(smell, largest) {
  const { rule, medianShare, smellyTests, findings, shown, smellyRepositories } = smell;
  // A rule about classes or fixtures applies to no test.
  const ofTests = medianShare === null ? ["–", "–", "–"] : [percent(shareOf(smell)), percent(medianShare), grouped(smellyTests)];
  const figures = [...ofTests, ...[findings, shown, smellyRepositories].map((count) => grouped(count))];
  const [share, ...others] = figures.map((figure) => element("td", { class: "number" }, figure));
  const bar = element("td", smellyTests > 0 ? { class: `share ${rule.severity}`, style: `--share: ${shareOf(smell) / largest}` } : {});
  return element("tr", {}, rowHeading(smell), share, bar, ...others);
}

/**
 * @param {Smell[]} shown
 * @param {Smell[]} all Those that `together` counts.
 */
export function matrix(shown, all) {
  /** @type {(row: Smell, column: Smell) => HTMLElement} */
  const cell = (row, column) => {
    const both = row.together[all.indexOf(column)];
    if (row === column || both === 0) return element("td", { class: row === column ? "same" : "" });
    const share = both / row.smellyTests;
    const title = `${grouped(both)} of ${counted(row.smellyTests, "test")} with ${row.rule.id} also ${both === 1 ? "has" : "have"} ${column.rule.id}`;
    return element("td", { title, style: `--share: ${share}` }, share < 0.01 ? "<1" : String(Math.round(100 * share)));
  };
  const headings = shown.map(({ rule }) => element("th", { scope: "col" }, element("span", {}, rule.id)));
  const rows = shown.map((row) => element("tr", {}, rowHeading(row), ...shown.map((column) => cell(row, column))));
  const head = element("thead", {}, element("tr", {}, element("td", {}), ...headings));
  return element("table", { class: "matrix number" }, head, element("tbody", {}, ...rows));
}

/**
 * @param {Smell} smell
 * @param {Survival} survival
 * @param {number} longest The days that the axis spans.
 */
export function survivalChart({ rule }, { arose, fixed, deleted, curve, medianDays }, longest) {
  const points = [[0, 1], ...curve];
  const [days, left] = points[points.length - 1];
  const description = `${percent(left)} are left after ${duration(days)}`;
  const { figure, value, remark, guide } = stepChart(
    { label: rule.id, help: rule.summary, tone: rule.severity, description, axis: ["0", duration(longest)] },
    points.map(([age]) => age / (longest || 1)),
    points.map(([, share]) => share),
  );
  value.append(medianDays === null ? `> ${duration(days)}` : duration(medianDays));
  remark.append(`${grouped(arose)} arose, ${grouped(fixed)} fixed, ${grouped(deleted)} deleted`);
  guide.setAttribute("d", "M0 0.5H1");
  return figure;
}
