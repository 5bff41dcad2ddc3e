// The trend page: a chart for each smell, all showing the figures of one chosen commit.

import { byId, counted, element, grouped, pageData, reveal } from "../page.js";
import { chart } from "./chart.js";

/**
 * As `src/trend.rs` writes them.
 * @typedef {{id: string, summary: string, severity: string, introduced: number, mended: number, deleted: number}} Rule
 * @typedef {{commit: string, time: number, testFiles: number, tests: number, skippedFiles: number, findings: number[]}} Point
 */
const { commits, rules, points } = /** @type {{commits: number, rules: Rule[], points: Point[]}} */ (pageData());

const GROUPS = { error: "Errors", warning: "Warnings", info: "Info" };
const slider = /** @type {HTMLInputElement} */ (byId("commit"));
const measure = /** @type {HTMLSelectElement} */ (byId("measure"));
const axis = timeAxis();
/** @type {((index: number) => void)[]} */
let shows = [];

/** @param {number} time */
function day(time) {
  return new Date(time * 1000).toJSON()?.slice(0, 10) ?? "no date";
}

/** A commit dated after one that follows it is drawn with that one, so that time runs forwards. */
function timeAxis() {
  const times = points.map(({ time }) => time);
  for (let index = times.length - 2; index >= 0; index--) times[index] = Math.min(times[index], times[index + 1]);
  const [first, last] = [times[0], times[times.length - 1]];
  const places = times.map((time, index) => (last > first ? (time - first) / (last - first) : (index + 1) / times.length));
  return { places, start: day(first), end: day(last) };
}

/** @param {number} index */
function chooseCommit(index) {
  const { commit, time } = points[index];
  slider.valueAsNumber = index;
  slider.setAttribute("aria-valuetext", day(time));
  byId("commit-name").replaceChildren(`${day(time)}, commit `, element("code", {}, commit.slice(0, 10)));
  for (const show of shows) show(index);
}

/** @param {Parameters<typeof chart>[0]} series */
function addChart(series) {
  const { figure, show } = chart(series, axis, chooseCommit);
  shows.push(show);
  return figure;
}

/** @param {(point: Point) => number} count */
function measured(count) {
  return points.map((point) => (measure.value === "count" ? count(point) : point.tests && (100 * count(point)) / point.tests));
}

function drawTotals() {
  const tests = addChart({
    label: "Tests",
    values: points.map(({ tests }) => tests),
    note(index) {
      const { testFiles, skippedFiles } = points[index];
      return `in ${counted(testFiles, "file")}${skippedFiles > 0 ? `; ${grouped(skippedFiles)} more could not be analysed` : ""}`;
    },
  });
  const findings = addChart({
    label: measure.selectedOptions[0].text,
    values: measured(({ findings }) => findings.reduce((sum, count) => sum + count, 0)),
    note: (index) => `of ${counted(points[index].findings.filter(Boolean).length, "rule")}`,
  });
  byId("totals").replaceChildren(tests, findings);
}

function drawRules() {
  const found = rules.map((rule, column) => ({ ...rule, column })).filter(({ introduced }) => introduced > 0);
  found.sort((one, other) => other.introduced - one.introduced);
  const groups = Object.entries(GROUPS).flatMap(([name, title]) => {
    const charts = found.filter(({ severity }) => severity === name).map((rule) =>
      addChart({
        label: rule.id,
        help: rule.summary,
        values: measured(({ findings }) => findings[rule.column]),
        note: () => `${grouped(rule.introduced)} arose, ${grouped(rule.mended)} mended, ${grouped(rule.deleted)} deleted`,
      }),
    );
    const parts = [element("h2", {}, title), element("div", { class: "charts" }, ...charts)];
    return charts.length === 0 ? [] : element("section", { class: `group ${name}` }, ...parts);
  });
  byId("rules").replaceChildren(...groups);
}

function drawCharts() {
  shows = [];
  drawTotals();
  drawRules();
  chooseCommit(slider.valueAsNumber);
}

const clean = rules.filter(({ introduced }) => introduced === 0).map(({ id }) => id);
if (clean.length > 0) byId("clean").append(`Never found: ${clean.join(", ")}.`);
byId("method").append(
  `Analysed ${counted(commits, "commit")}${points.length < commits ? `, of which the charts show ${grouped(points.length)}` : ""}. `,
  "Each chart has its own scale, from zero to the peak of the commits shown. ",
  "What arose, was mended or was deleted with its test is counted once for each test, over all commits.",
);
slider.max = String(points.length - 1);
slider.value = slider.max;
slider.addEventListener("input", () => chooseCommit(slider.valueAsNumber));
measure.addEventListener("change", drawCharts);
drawCharts();
reveal();
