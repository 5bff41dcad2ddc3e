// Runs the program on small projects made for a test. `TESTSNIFF` names the binary; the default is the release build.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const program = resolve(process.env.TESTSNIFF ?? join(import.meta.dirname, "../../../../target/release/testsniff"));
const scratch = mkdtempSync(join(tmpdir(), "testsniff-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

function writeProject(name, files) {
  const project = join(scratch, name);
  mkdirSync(project, { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
  return project;
}

/** Returns the path of the trend page of a history in which each commit, a year after the last, writes some files. */
export function trend(name, commits) {
  const project = writeProject(name, {});
  execFileSync("git", ["init", "--quiet"], { cwd: project });
  for (const [index, files] of commits.entries()) {
    const options = { cwd: writeProject(name, files), env: { ...process.env, GIT_COMMITTER_DATE: `${2020 + index}-01-01T00:00Z` } };
    execFileSync("git", ["add", "--all"], options);
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "--message=change"], options);
  }
  execFileSync(program, ["history", ".", "--output=out"], { cwd: project, stdio: "pipe" });
  return join(project, "out/trend.html");
}

/** Returns the path of the report on a project of these files. */
export function report(name, files, extension, ...flags) {
  const project = writeProject(name, files);
  const output = join(project, `report.${extension}`);
  execFileSync(program, ["check", "--fail-on=never", "--output", output, ...flags], { cwd: project, stdio: "pipe" });
  return output;
}

/** A test class with one test for each entry of `bodies`. */
export function testClass(name, bodies) {
  const tests = Object.entries(bodies).map(([test, body]) => `  @Test\n  void ${test}() throws Exception {\n    ${body}\n  }\n`);
  const imports = "import org.junit.jupiter.api.Test;\nimport static org.assertj.core.api.Assertions.assertThat;\n";
  return `${imports}\nclass ${name} {\n${tests.join("\n")}}\n`;
}

export const MARKUP = "<img src=x onerror=alert(1)><!--&amp;{0}[a](b)#%'";
export const HOSTILE_LINE = `log("</script>😀\u202e${MARKUP}"); Thread.sleep(1);`;

export const HOSTILE_FILES = {
  [`src/test/${MARKUP}/__proto__Test.java`]: testClass("__proto__Test", { constructor: HOSTILE_LINE }),
  [`src/test/java/${MARKUP}Test.java`]: testClass("BrokenTest", { broken: "((" }),
};
