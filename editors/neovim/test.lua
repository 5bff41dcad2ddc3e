-- Drives the server from Neovim, set up as docs/editors.md says. Run it from the repository's root, with `nvim -l`.

local manual = table.concat(vim.fn.readfile("docs/editors.md"), "\n")
assert(load(manual:match("```lua\n(.-)```")))()
vim.cmd("filetype on")
vim.o.swapfile = false

local project = vim.fn.tempname() .. "/a shop é"

local function write(path, lines)
  local file = project .. "/" .. path
  vim.fn.mkdir(vim.fs.dirname(file), "p")
  vim.fn.writefile(lines, file)
  return file
end

local function open(file)
  vim.cmd.edit(vim.fn.fnameescape(file))
  return vim.api.nvim_get_current_buf()
end

local function expect(what, expected, actual)
  local holds = vim.wait(60000, function()
    return vim.deep_equal(actual(), expected)
  end, 10)
  assert(holds, ("%s: expected %s, got %s"):format(what, vim.inspect(expected), vim.inspect(actual())))
  io.write("ok: ", what, "\n")
end

local function probe(body)
  return { "import static org.junit.Assert.*;", "class Probe { static void hot(Object it) { " .. body .. " } }" }
end

-- The editor shows warnings, and on their own evidence these findings are less.
local all_shown = "severity = { sleepy-test = 'warning', unknown-test = 'warning', redundant-print = 'warning' }"
write("testsniff.toml", { all_shown })
write("pom.xml", {})
local helper_file = write("src/test/java/Probe.java", probe("assertNotNull(it);"))
local test = open(write("src/test/java/KettleTest.java", {
  "import org.junit.Test;",
  "public class KettleTest {",
  "  @Test public void boils() throws Exception {",
  "    /* é😀 */ Thread.sleep(9);",
  "    Probe.hot(this);",
  "  }",
  "}",
}))

local function set_lines(first, last, lines)
  vim.api.nvim_buf_set_lines(test, first, last, true, lines)
end

-- Each rule that Neovim shows in the test, with the text that it marks.
local function marks()
  local found = {}
  for _, it in ipairs(vim.diagnostic.get(test)) do
    found[it.code] = table.concat(vim.api.nvim_buf_get_text(test, it.lnum, it.col, it.end_lnum, it.end_col, {}))
  end
  return found
end

local function choose_action(line, title)
  vim.api.nvim_set_current_buf(test)
  vim.api.nvim_win_set_cursor(0, { line, 0 })
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      return vim.startswith(action.title, title)
    end,
  })
end

local sleepy = { ["sleepy-test"] = "Thread.sleep(9)" }
local unchecked = { ["sleepy-test"] = "Thread.sleep(9)", ["unknown-test"] = "boils" }
expect("the right text is marked after an emoji", sleepy, marks)

set_lines(4, 4, { "    System.out.println(1);" })
local printing = { ["sleepy-test"] = "Thread.sleep(9)", ["redundant-print"] = "System.out.println(1)" }
expect("an unsaved edit counts", printing, marks)
choose_action(5, "Remove the print")
expect("a fix removes its smell", sleepy, marks)

set_lines(6, 7, {})
local client = vim.lsp.get_clients({ name = "testsniff" })[1]
local request = vim.lsp.util.make_range_params(0, client.offset_encoding)
request.context = { diagnostics = {} }
assert(client:request_sync("textDocument/codeAction", request, 60000, test).result, "the server has seen the edit")
expect("findings stay while the buffer does not parse", sleepy, marks)
set_lines(6, 6, { "}" })

local helper = open(helper_file)
vim.api.nvim_buf_set_lines(helper, 0, -1, true, probe(""))
expect("a helper's buffer counts", unchecked, marks)
vim.api.nvim_buf_delete(helper, { force = true })
expect("its unsaved text goes with it", sleepy, marks)
write("src/test/java/Probe.java", probe(""))
expect("a helper's change on disk counts", unchecked, marks)
write("testsniff.toml", { all_shown, "ignore = ['unknown-test']" })
expect("a new configuration counts", sleepy, marks)

choose_action(4, "Explain")
expect("the explanation opens", "# sleepy-test", function()
  return vim.fn.getline(1)
end)
choose_action(4, "Suppress")
expect("a finding can be suppressed", {}, marks)

test = open(write("src/test/kotlin/OvenTest.kt", {
  "import org.junit.Test",
  "class OvenTest {",
  "  @Test fun `is hot é`() = runBlocking { org.junit.Assert.assertThrows(Error::class.java) { heat() } }",
  "}",
}))
expect("a Kotlin file is checked", { ["test-never-runs"] = "is hot é" }, marks)
choose_action(3, "Declare")
expect("and fixed", {}, marks)

client:stop()
expect("the server ends", {}, vim.lsp.get_clients)
