// Where the findings are: the tree of folders, and the worst files.

import { address } from "../address.js";
import { byId, element, grouped } from "../page.js";
import { SEVERITIES, splitPath, tally, worstFirst } from "./data.js";
import { asToggle } from "./filter.js";

/**
 * @import {Finding} from "./data.js"
 * @typedef {{path: string, children: Place[], counts: number[]}} Place A folder, whose path ends in `/`, or a file.
 */

const WORST_FILES = 7;

/** @type {Set<string>} */
const openFolders = new Set();

/**
 * The tree of some files, each folder with the counts of everything beneath it.
 * @param {[path: string, counts: number[]][]} files
 */
function treeOf(files) {
  /** @type {Map<string, Place>} */
  const places = new Map();
  /** @type {(path: string) => Place} */
  const placeAt = (path) => {
    let place = places.get(path);
    if (place) return place;
    place = { path, children: [], counts: SEVERITIES.map(() => 0) };
    places.set(path, place);
    if (path) placeAt(splitPath(path)[0]).children.push(place);
    return place;
  };
  for (const [file, counts] of files) {
    for (let path = file; path; path = splitPath(path)[0]) {
      const total = placeAt(path).counts;
      counts.forEach((count, index) => (total[index] += count));
    }
  }
  return placeAt("");
}

/**
 * @param {(Node | string)[]} entry
 * @param {number[]} counts
 */
function placeRow(entry, counts, depth = 0) {
  const cells = counts.map((count, index) => element("td", { class: `number ${count > 0 ? SEVERITIES[index].name : "faint"}` }, grouped(count)));
  return element("tr", {}, element("td", {}, element("div", { class: "entry", style: `--depth: ${depth}` }, ...entry)), ...cells);
}

/**
 * @param {string} path
 * @param {...(Node | string)} label
 */
function placeButton(path, ...label) {
  return asToggle(element("button", { class: "clipped", title: path }, ...label), path.endsWith("/") ? "folder" : "file", path);
}

/**
 * @param {string} id
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
function drawTable(id, title, rows) {
  const head = element("tr", {}, element("th", {}, element("h2", {}, title)), ...SEVERITIES.map(({ name }) => element("th", { class: "number" }, name)));
  const body = element("tbody", {});
  for (const row of rows) body.append(row);
  byId(id).replaceChildren(element("table", {}, element("thead", {}, head), body));
}

/**
 * Folders that hold nothing but one folder share a row. Which they are depends on all findings, not on the filter, so
 * that a row always means the same.
 * @param {Finding[]} allFindings
 * @param {() => void} redraw
 * @returns {(findings: Finding[]) => void} Draws the tree of some of the findings.
 */
export function folderTree(allFindings, redraw) {
  /** @type {Set<string>} */
  const passages = new Set();
  /** @type {(place: Place, isOnlyChoice: boolean) => void} */
  const survey = ({ path, children }, isOnlyChoice) => {
    if (children.length === 1 && children[0].path.endsWith("/")) passages.add(path);
    else if (isOnlyChoice) openFolders.add(path);
    for (const child of children) survey(child, isOnlyChoice && children.length === 1);
  };
  survey(treeOf(tally(allFindings, ({ file }) => file.path)), true);

  /** @param {string} path */
  const twisty = (path) => {
    const attributes = { class: "twisty", "aria-label": `Contents of ${path}`, "aria-expanded": String(openFolders.has(path)), "data-key": `open ${path}` };
    const button = element("button", attributes);
    button.addEventListener("click", () => {
      if (!openFolders.delete(path)) openFolders.add(path);
      redraw();
    });
    return button;
  };
  /** @type {(folder: Place, depth: number) => HTMLElement[]} */
  const rowsIn = (folder, depth) =>
    folder.children.sort((one, other) => worstFirst(one.counts, other.counts)).flatMap((place) => {
      while (passages.has(place.path)) [place] = place.children;
      const { path, children, counts } = place;
      const handle = children.length > 0 ? twisty(path) : element("span", { class: "twisty" });
      const [name, ...passage] = path.slice(folder.path.length).split(/(?<=\/)/);
      const row = placeRow([handle, placeButton(path, name, element("span", { class: "faint" }, ...passage))], counts, depth);
      return [row, ...(openFolders.has(path) ? rowsIn(place, depth + 1) : [])];
    });
  return (findings) => drawTable("folders", "Folders", rowsIn(treeOf(tally(findings, ({ file }) => file.path)), 0));
}

/** Opens the chosen folder and those above it. */
export function openChosenFolder() {
  for (let path = address().get("folder"); path; path = splitPath(path)[0]) openFolders.add(path);
}

/** @param {Finding[]} findings */
export function drawWorstFiles(findings) {
  const ranked = tally(findings, ({ file }) => file.path).sort(([, one], [, other]) => worstFirst(one, other));
  const rows = ranked.slice(0, WORST_FILES).map(([path, counts]) => {
    const [folder, name] = splitPath(path);
    return placeRow([placeButton(path, name, " ", element("span", { class: "faint" }, folder))], counts);
  });
  drawTable("files", "Worst files", rows);
}
