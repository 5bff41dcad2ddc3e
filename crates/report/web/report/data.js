// The report as `src/formats/html.rs` embeds it, and the findings unpacked from it.

/**
 * @typedef {import("../page.js").RuleLabel & {
 *   explanations: [heading: string, text: string][],
 *   examples: [heading: string, code: string][],
 * }} Rule
 *
 * @typedef {{title: string, isSafe: boolean, hunks: [line: number, removed: string[], added: string[]][]}} Fix
 * @typedef {[path: string, line: number, message: string, code: string]} Related
 *
 * @typedef {object} Extras What only some findings have.
 * @property {Fix} [fix]
 * @property {Related[]} [related]
 * @property {[shift: number, text: string]} [window] Its part of a long line, and how far left that moves the columns.
 *
 * @typedef {[line: number, column: number, endLine: number, endColumn: number, firstShown: number, lastShown: number]} Lines
 * @typedef {[id: string, rule: number, severity: number, owner: number, message: number, Lines, Extras]} PackedFinding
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
 * @property {string[]} omissions Sentences on what the run left out.
 * @property {[value: string, note: string][]} absences By rank, what a severity's total says if it has no finding.
 * @property {Rule[]} rules
 * @property {PackedFile[]} files
 * @property {[path: string, reason: string][]} skipped
 *
 * @typedef {{path: string, lines: Map<number, string>}} SourceFile
 *
 * @typedef {object} Finding
 * @property {string} id Its fingerprint, which later reports keep.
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
 * @property {Extras} extras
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
 * @returns {Finding[]} The most severe first, then broken before flaky tests and smells, then by file and place.
 */
export function unpackFindings(report) {
  /** @type {Finding[][]} */
  const byRank = SEVERITIES.map(() => []);
  const names = SEVERITIES.map(({ name }) => name).reverse();
  for (const { path, owners, messages, findings, lines } of report.files) {
    const file = { path, lines: new Map(lines) };
    for (const [id, rule, rank, owner, message, [line, column, endLine, endColumn, firstShown, lastShown], extras] of findings) {
      byRank[rank].push({
        id,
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
        extras,
      });
    }
  }
  return byRank.reverse().flatMap((findings) => findings.sort((one, other) => one.rule.group - other.rule.group));
}

/**
 * For each key, its number of findings of each of `SEVERITIES`.
 * @template Key
 * @param {Finding[]} findings
 * @param {(finding: Finding) => Key} keyOf
 * @returns {[Key, number[]][]}
 */
export function tally(findings, keyOf) {
  const names = SEVERITIES.map(({ name }) => name);
  /** @type {Map<Key, number[]>} */
  const tallies = new Map();
  for (const finding of findings) {
    const key = keyOf(finding);
    const counts = tallies.get(key) ?? names.map(() => 0);
    counts[names.indexOf(finding.severity)] += 1;
    tallies.set(key, counts);
  }
  return [...tallies];
}

/**
 * Orders tallies by errors, then warnings, then the rest.
 * @param {number[]} one
 * @param {number[]} other
 */
export function worstFirst(one, other) {
  return other[0] - one[0] || other[1] - one[1] || other[2] - one[2];
}
