// Java source, coloured line by line.

import { element } from "../page.js";

/** @import {Finding} from "./data.js" */

const KEYWORDS =
  "assert boolean break byte case catch char class continue default do double else enum extends false final finally " +
  "float for if implements import instanceof int interface long new null private protected public return short " +
  "static super switch synchronized this throw throws true try var void while";

/** Each group is named after the CSS class of what it matches. */
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*.*?(?:\*/|$)|^\s*\*(?:\s.*|/)?$)`,
    String.raw`(?<literal>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'|\b\d[\w.]*)`,
    String.raw`(?<annotation>@\w+)`,
    String.raw`(?<keyword>\b(?:${KEYWORDS.replaceAll(" ", "|")})\b)`,
  ].join("|"),
  "g",
);

/**
 * The part of a line between two offsets, coloured as it is in the whole line.
 * @param {string} line
 * @param {number} from
 * @param {number} to
 * @returns {(Node | string)[]}
 */
function coloured(line, from, to) {
  const pieces = [];
  let done = from;
  for (const { 0: token, index, groups = {} } of line.matchAll(TOKEN)) {
    const [start, end] = [Math.max(index, from), Math.min(index + token.length, to)];
    if (start >= end) continue;
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined) ?? "";
    pieces.push(line.slice(done, start), element("span", { class: kind }, line.slice(start, end)));
    done = end;
  }
  return [...pieces, line.slice(done, to)];
}

/**
 * @param {string} line
 * @param {number} column
 */
function offsetOf(line, column) {
  return [...line].slice(0, column - 1).join("").length;
}

/** @param {string} line */
function indentOf(line) {
  return line.length - line.trimStart().length;
}

/**
 * A finding's lines without their common indentation, with the code at fault marked.
 * @param {Finding} finding
 */
export function excerpt({ file, line, column, endLine, endColumn, firstShown, lastShown }) {
  const rows = Array.from({ length: lastShown - firstShown + 1 }, (_, index) => firstShown + index)
    .map((number) => ({ number, text: file.lines.get(number) ?? "" }))
    .filter(({ number, text }) => text.trim() || (firstShown < number && number < lastShown));
  const indent = Math.min(...rows.filter(({ text }) => text.trim()).map(({ text }) => indentOf(text)));
  const lines = rows.map(({ number, text }) => {
    let [start, end] = [text.length, text.length];
    if (line <= number && number <= endLine) {
      start = number === line ? offsetOf(text, column) : indentOf(text);
      if (number === endLine) end = offsetOf(text, endColumn);
    }
    const marked = start < end ? element("mark", {}, ...coloured(text, start, end)) : "";
    const code = element("span", {}, ...coloured(text, indent, start), marked, ...coloured(text, end, text.length));
    return element("span", { class: "line", "data-number": String(number) }, code);
  });
  return element("pre", {}, ...lines);
}

/** @param {string} code */
export function listing(code) {
  return element("pre", {}, ...code.split("\n").flatMap((line) => [...coloured(line, 0, line.length), "\n"]));
}
