// Java and Kotlin source, coloured line by line.

import { element } from "../page.js";

/** @import {Finding, Fix} from "./data.js" */

const SHARED_KEYWORDS =
  "break catch class continue do else enum false final finally for if import interface null private protected public " +
  "return super this throw true try var while";
const JAVA = tokenPattern(
  "assert boolean byte case char default double extends float implements instanceof int long new short static switch " +
    "synchronized throws void",
);
const KOTLIN = tokenPattern("as by companion fun in internal is lateinit object override suspend val when");

/**
 * Each group is named after the CSS class of what it matches.
 * @param {string} keywords
 */
function tokenPattern(keywords) {
  const groups = [
    String.raw`(?<comment>//.*|/\*.*?(?:\*/|$)|^\s*\*(?:\s.*|/)?$)`,
    String.raw`(?<literal>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'|\b\d[\w.]*)`,
    String.raw`(?<annotation>@\w+)`,
    "(?<quoted>`[^`]+`)",
    String.raw`(?<keyword>\b(?:${`${SHARED_KEYWORDS} ${keywords}`.replaceAll(" ", "|")})\b)`,
  ];
  return new RegExp(groups.join("|"), "g");
}

/**
 * The part of a line between two offsets, coloured as it is in the whole line.
 * @param {string} path The file, which tells the language.
 * @param {string} line
 * @returns {(Node | string)[]}
 */
function coloured(path, line, from = 0, to = line.length) {
  const pieces = [];
  let done = from;
  for (const { 0: token, index, groups = {} } of line.matchAll(path.endsWith(".kt") ? KOTLIN : JAVA)) {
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

/** @param {string[]} lines */
function commonIndent(lines) {
  return Math.min(...lines.filter((line) => line.trim() && !line.startsWith("…")).map(indentOf));
}

/**
 * @param {string} label What stands in the margin.
 * @param {(Node | string)[]} code
 */
function codeLine(label, code, kind = "") {
  return element("span", { class: `line ${kind}`, "data-label": label }, element("span", {}, ...code));
}

/**
 * A finding's lines without their common indentation, with the code at fault marked.
 * @param {Finding} finding
 */
export function excerpt({ file: { path, lines }, line, column, endLine, endColumn, firstShown, lastShown, extras }) {
  const [shift, ownLine] = extras.window ?? [0, lines.get(line)];
  const rows = Array.from({ length: lastShown - firstShown + 1 }, (_, index) => firstShown + index)
    .map((number) => ({ number, text: (number === line ? ownLine : lines.get(number)) ?? "" }))
    .filter(({ number, text }) => text.trim() || (firstShown < number && number < lastShown));
  const indent = commonIndent(rows.map(({ text }) => text));
  const drawn = rows.map(({ number, text }) => {
    let [start, end] = [text.length, text.length];
    if (line <= number && number <= endLine) {
      start = number === line ? offsetOf(text, column - shift) : indentOf(text);
      if (number === endLine) end = offsetOf(text, endColumn - (number === line ? shift : 0));
    }
    const marked = start < end ? element("mark", {}, ...coloured(path, text, start, end)) : "";
    return codeLine(String(number), [...coloured(path, text, Math.min(indent, indentOf(text)), start), marked, ...coloured(path, text, end)]);
  });
  return element("pre", {}, ...drawn);
}

/**
 * The lines that a fix removes and adds. An insertion has the number of the line that it goes before.
 * @param {string} path
 * @param {Fix} fix
 */
export function patch(path, { hunks }) {
  const drawn = hunks.map(([first, removed, added]) => {
    const indent = commonIndent([...removed, ...added]);
    /** @param {string} text */
    const code = (text) => coloured(path, text, Math.min(indent, indentOf(text)));
    return element(
      "span",
      { class: "hunk" },
      ...removed.map((text, index) => codeLine(`− ${first + index}`, code(text), "removed")),
      ...added.map((text, index) => codeLine(index + removed.length === 0 ? `+ ${first}` : "+", code(text), "added")),
    );
  });
  return element("pre", {}, ...drawn);
}

/**
 * @param {string} path
 * @param {string} code
 */
export function listing(path, code) {
  return element("pre", {}, ...code.split("\n").flatMap((line) => [...coloured(path, line), "\n"]));
}
