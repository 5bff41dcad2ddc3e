// The report as `src/formats/html.rs` embeds it, and the findings unpacked from it.

/**
 * @typedef {object} Rule
 * @property {string} id
 * @property {string} summary
 * @property {[heading: string, text: string][]} explanations
 * @property {[heading: string, code: string][]} examples
 *
 * @typedef {[
 *   rule: number, severity: number, owner: number, message: number,
 *   line: number, column: number, endLine: number, endColumn: number, firstShown: number, lastShown: number,
 * ]} PackedFinding
 *
 * @typedef {object} PackedFile
 * @property {string} path
 * @property {string[]} owners
 * @property {string[]} messages
 * @property {PackedFinding[]} findings
 * @property {[number: number, text: string][]} lines
 *
 * @typedef {object} Report
 * @property {number} tests
 * @property {number} testFiles
 * @property {string} summary
 * @property {number} minSeverity
 * @property {Rule[]} rules
 * @property {PackedFile[]} files
 * @property {[path: string, reason: string][]} skipped
 *
 * @typedef {{path: string, folder: string, lines: Map<number, string>}} SourceFile
 *
 * @typedef {object} Finding
 * @property {SourceFile} file
 * @property {Rule} rule
 * @property {string} severity
 * @property {string} owner
 * @property {string} message
 * @property {number} line
 * @property {number} column Counted in code points, from 1.
 * @property {number} endLine
 * @property {number} endColumn
 * @property {number} firstShown
 * @property {number} lastShown
 */

/** The most severe first. `rank` is the number that stands for it in the report. */
export const SEVERITIES = [
  { name: "error", rank: 2, plural: "Errors" },
  { name: "warning", rank: 1, plural: "Warnings" },
  { name: "info", rank: 0, plural: "Info" },
];

/**
 * @param {string} path
 * @returns {[folder: string, name: string]} The folder keeps its final `/`.
 */
export function splitPath(path) {
  const nameStart = path.slice(0, -1).lastIndexOf("/") + 1;
  return [path.slice(0, nameStart), path.slice(nameStart)];
}

/**
 * @param {Report} report
 * @returns {Finding[]} The most severe first, then by file and place.
 */
export function unpackFindings(report) {
  /** @type {Finding[][]} */
  const byRank = SEVERITIES.map(() => []);
  const names = SEVERITIES.map(({ name }) => name).reverse();
  for (const { path, owners, messages, findings, lines } of report.files) {
    const file = { path, folder: splitPath(path)[0] || "./", lines: new Map(lines) };
    for (const [rule, rank, owner, message, line, column, endLine, endColumn, firstShown, lastShown] of findings) {
      byRank[rank].push({
        file,
        rule: report.rules[rule],
        severity: names[rank],
        owner: owners[owner],
        message: messages[message],
        line,
        column,
        endLine,
        endColumn,
        firstShown,
        lastShown,
      });
    }
  }
  return byRank.reverse().flat();
}
