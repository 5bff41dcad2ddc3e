// A small chart of one figure over time, with a cursor.

import { element } from "../page.js";

/**
 * Where each commit stands between 0 and 1, and what the two ends are called.
 * @typedef {{places: number[], start: string, end: string}} Axis
 */

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** @param {number} value */
function rounded(value) {
  return value.toLocaleString("en", value < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 });
}

/**
 * @param {{label: string, help?: string, values: number[], note: (index: number) => string}} series
 * @param {Axis} axis
 * @param {(index: number) => void} choose Called with the commit that the reader points at.
 * @returns {{figure: HTMLElement, show: (index: number) => void}}
 */
export function chart({ label, help = "", values, note }, { places, start, end }, choose) {
  const peak = Math.max(...values);
  const heights = values.map((value) => (peak > 0 ? 1 - value / peak : 1));
  // A count holds until the next commit, so the line is made of steps.
  const steps = `M0 ${heights[0]}${heights.map((height, index) => `H${places[index]}V${height}`).join("")}H1`;
  const cursor = shape("path", { class: "cursor" });
  const description = `${label}: from ${rounded(values[0])} to ${rounded(values[values.length - 1])}`;
  const plot = shape("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img", "aria-label": description });
  plot.append(shape("path", { class: "area", d: `${steps}V1H0Z` }), shape("path", { class: "line", d: steps }), cursor);
  plot.addEventListener("pointermove", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    const distances = places.map((place) => Math.abs(place - (clientX - left) / width));
    choose(distances.lastIndexOf(Math.min(...distances)));
  });

  const value = element("strong", { class: "number" });
  const remark = element("p", { class: "faint" });
  const ends = [start, `peak ${rounded(peak)}`, end].map((text) => element("span", {}, text));
  const figure = element(
    "figure",
    { class: "card chart" },
    element("figcaption", { title: help }, element("span", { class: "dot clipped" }, label), value),
    remark,
    plot,
    element("div", { class: "axis faint number" }, ...ends),
  );
  return {
    figure,
    show(index) {
      value.replaceChildren(rounded(values[index]));
      remark.replaceChildren(note(index));
      cursor.setAttribute("d", `M${places[index]} 0V1`);
    },
  };
}
