// The history as `src/trend.rs` embeds it, and the series unpacked from it.

import { pageData } from "../page.js";

/**
 * @import {RuleLabel} from "../page.js"
 *
 * @typedef {object} Point
 * @property {number} position Among all analysed commits.
 * @property {string} commit
 * @property {number} time
 * @property {string} subject
 * @property {string[]} tags
 * @property {[series: number, count: number][]} counts Those that differ from the point before.
 * @property {number[]} files
 *
 * @typedef {[position: number, change: number, rule: number, path: number, test: number]} Change
 *
 * @typedef {object} Trend
 * @property {number} commits
 * @property {boolean} hasGaps
 * @property {RuleLabel[]} rules
 * @property {Point[]} points
 * @property {Change[]} changes
 * @property {string[]} paths
 * @property {string[]} tests
 */
export const trend = /** @type {Trend} */ (pageData());

/** By the number that stands for each in a `Change`. */
export const CHANGES = ["already there", "arose", "fixed", "deleted"];

/** Each count at each point. */
function unpackSeries() {
  const counts = Array(3 + trend.rules.length).fill(0);
  const series = counts.map(() => /** @type {number[]} */ ([]));
  for (const point of trend.points) {
    for (const [index, count] of point.counts) counts[index] = count;
    counts.forEach((count, index) => series[index].push(count));
  }
  return series;
}

export const [testFiles, tests, skippedFiles, ...findings] = unpackSeries();

/** Each rule with its findings at each point, and how often each of `CHANGES` befell its smells. */
export const smells = trend.rules.map((rule, index) => ({ rule, counts: findings[index], fates: CHANGES.map(() => 0) }));
for (const [, change, rule] of trend.changes) smells[rule].fates[change] += 1;

/** @param {number} time */
export function day(time) {
  return new Date(time * 1000).toJSON()?.slice(0, 10) ?? "no date";
}

/** A commit dated after one that follows it is drawn with that one, so that time runs forwards. */
function timeAxis() {
  const times = trend.points.map(({ time }) => time);
  for (let index = times.length - 2; index >= 0; index--) times[index] = Math.min(times[index], times[index + 1]);
  const [first, last] = [times[0], times[times.length - 1]];
  const places = times.map((time, index) => (last > first ? (time - first) / (last - first) : (index + 1) / times.length));
  const [start, end] = [0, times.length - 1].map((index) => trend.points[index].tags[0] ?? day(times[index]));
  return { places, start, end };
}

/** Where each point stands between 0 and 1, and what the two ends are called. */
export const axis = timeAxis();
