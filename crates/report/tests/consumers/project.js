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

/** Runs the program in the project `name`, after adding these files, and returns its folder. */
export function run(name, files, ...parameters) {
  const project = writeProject(name, files);
  execFileSync(program, parameters, { cwd: project, stdio: "pipe" });
  return project;
}

/** Returns the path of the report on a project of these files. */
export function report(name, files, extension, ...flags) {
  const output = `report.${extension}`;
  return join(run(name, files, "check", "--fail-on=never", "--output", output, ...flags), output);
}

/** Returns the folder of a new repository. Each commit has a `year`, a `subject`, `files` to write and maybe a `tag`. */
export function repository(name, commits) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const commands = commits.flatMap(({ year, subject, files, tag }) => [
    `commit refs/heads/main\ncommitter test <test@example.org> ${Date.UTC(year) / 1000} +0000\n${data(subject)}`,
    ...Object.entries(files).map(([path, text]) => `M 644 inline ${path}\n${data(text)}`),
    tag ? `reset refs/tags/${tag}\nfrom refs/heads/main\n` : "",
  ]);
  const cwd = writeProject(`repositories/${name}`, {});
  execFileSync("git", ["init", "--quiet", "--initial-branch=main"], { cwd });
  execFileSync("git", ["fast-import", "--quiet"], { cwd, input: commands.join("") });
  return cwd;
}

function mined(page, ...parameters) {
  const output = mkdtempSync(join(scratch, "mined-"));
  run(".", {}, ...parameters, "--output", output);
  return join(output, page);
}

/** Returns the path of a repository's trend page. */
export const trend = (folder, ...flags) => mined("trend.html", "history", folder, ...flags);

/** Returns the path of the page of a study of these repositories. */
export function overview(folders, ...flags) {
  writeProject(".", { "list.txt": folders.join("\n") });
  return mined("overview.html", "mine", "list.txt", ...flags);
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
