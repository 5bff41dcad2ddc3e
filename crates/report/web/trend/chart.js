// The chart of one figure over time, with a cursor on the chosen commit.

import { stepChart } from "../steps.js";
import { axis } from "./data.js";

/** How far from a step, in pixels, the pointer still means it. */
const REACH = 8;

/** @param {number} value */
function rounded(value) {
  return value.toLocaleString("en", value < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 });
}

/**
 * Many commits share a pixel, so the pointer means the largest step within its reach, or else the nearest commit.
 * @param {number[]} values
 * @param {Element} drawing
 * @param {number} clientX
 */
function pointedAt(values, drawing, clientX) {
  const { left, width } = drawing.getBoundingClientRect();
  let best = { index: 0, step: 0, distance: Infinity };
  axis.places.forEach((place, index) => {
    const distance = Math.abs(left + place * width - clientX);
    const step = distance <= REACH && index > 0 ? Math.abs(values[index] - values[index - 1]) : 0;
    if (step > best.step || (step === best.step && distance <= best.distance)) best = { index, step, distance };
  });
  return best.index;
}

/**
 * @typedef {{label: string, help?: string, tone?: string, values: number[], note: (index: number) => string}} Series
 * @param {Series} series
 * @param {{hover: (index: number) => void, pin: (index: number) => void}} listeners
 * @returns {{figure: HTMLElement, show: (index: number) => void}}
 */
export function chart({ values, note, ...texts }, { hover, pin }) {
  const peak = values.reduce((one, other) => Math.max(one, other));
  const description = `from ${rounded(values[0])} to ${rounded(values[values.length - 1])}`;
  const { figure, drawing, value, remark, guide } = stepChart(
    { ...texts, description, axis: [axis.start, `peak ${rounded(peak)}`, axis.end] },
    axis.places,
    values.map((count) => count / (peak || 1)),
  );
  drawing.addEventListener("pointermove", ({ clientX }) => hover(pointedAt(values, drawing, clientX)));
  drawing.addEventListener("click", ({ clientX }) => pin(pointedAt(values, drawing, clientX)));
  return {
    figure,
    show(index) {
      value.replaceChildren(rounded(values[index]));
      remark.replaceChildren(note(index));
      guide.setAttribute("d", `M${axis.places[index]} 0V1`);
    },
  };
}
