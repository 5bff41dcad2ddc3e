import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";

import { HOSTILE_FILES, report } from "./project.js";

const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
// One of the schema's patterns is not valid as a Unicode regular expression.
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

function validRun(name, files) {
  const log = JSON.parse(readFileSync(report(name, files, "sarif", "--min-severity=info"), "utf8"));
  assert.ok(validate(log), JSON.stringify(validate.errors, null, 1));
  return log.runs[0];
}

test("findings and skipped files with hostile names are valid", () => {
  const run = validRun("hostile", HOSTILE_FILES);
  const pathOf = ({ locations }) => decodeURIComponent(locations[0].physicalLocation.artifactLocation.uri);
  const paths = [run.results[0], run.invocations[0].toolExecutionNotifications[0]].map(pathOf);
  assert.deepEqual(paths, Object.keys(HOSTILE_FILES));
});

test("a run without tests is valid", () => {
  assert.deepEqual(validRun("empty", {}).results, []);
});
