// A small chart of a figure that holds until it next changes.

import { element } from "./page.js";

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/**
 * The caller fills in `value` and `remark`, and may draw lines in a square of side 1 with `guide`.
 * @param {{label: string, help?: string, tone?: string, description: string, axis: string[]}} texts
 * @param {number[]} places Ascending, from 0 to 1.
 * @param {number[]} heights From 0 to 1.
 */
export function stepChart({ label, help = "", tone = "", description, axis }, places, heights) {
  const turns = heights.map((height, index) => (index > 0 && height !== heights[index - 1] ? `H${places[index]}V${1 - height}` : ""));
  const steps = `M0 ${1 - heights[0]}${turns.join("")}H${places.at(-1)}`;
  const guide = shape("path", { class: "guide" });
  const drawing = shape("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img", "aria-label": `${label}: ${description}` });
  drawing.append(shape("path", { class: "area", d: `${steps}V1H0Z` }), shape("path", { class: "steps", d: steps }), guide);
  const value = element("strong", { class: "number" });
  const remark = element("p", { class: "faint" });
  const figure = element(
    "figure",
    { class: `card plot ${tone}` },
    element("figcaption", { title: help }, element("span", { class: "dot clipped" }, label), value),
    remark,
    drawing,
    element("div", { class: "axis faint number" }, ...axis.map((text) => element("span", { class: "clipped" }, text))),
  );
  return { figure, drawing, value, remark, guide };
}
