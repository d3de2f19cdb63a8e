-- Edits the files that `neovim` has made, with Neovim's own client. Any failure ends Neovim with status 1.

local function wait_for(what, condition)
  assert(vim.wait(50000, condition, 20), "timed out waiting for " .. what)
end

local function expect(actual, expected)
  assert(vim.deep_equal(actual, expected), vim.inspect(actual) .. " is not " .. vim.inspect(expected))
end

local function lines(buffer)
  return vim.api.nvim_buf_get_lines(buffer, 0, -1, true)
end

local function errors(buffer)
  return vim.diagnostic.get(buffer)
end

local function move_to(pattern)
  assert(vim.fn.search(pattern, "cw") > 0, "there is no " .. pattern)
end

local function run()
  vim.o.hidden = true
  vim.cmd("edit parts/memory.opdef")
  local memory = vim.api.nvim_get_current_buf()

  -- Errors. Neovim turns the server's columns into bytes, and the line has wide characters.
  wait_for("the first error", function() return #errors(memory) > 0 end)
  local error = errors(memory)[1]
  local line = lines(memory)[error.lnum + 1]
  expect(line:sub(error.col + 1, error.end_col), "adress")
  vim.api.nvim_buf_set_text(memory, error.lnum, error.col, error.lnum, error.end_col, { "address" })
  wait_for("the error to go", function() return #errors(memory) == 0 end)

  -- Definition, in another file and in a shipped dialect.
  move_to([[toy\.\zsref]])
  vim.lsp.buf.definition()
  wait_for("toy.opdef", function() return vim.fn.expand("%:t") == "toy.opdef" end)
  local toy = vim.api.nvim_get_current_buf()
  expect(vim.fn.getline("."):sub(vim.fn.col(".")), "ref;")
  move_to("IntegerLike")
  vim.lsp.buf.definition()
  wait_for("arith.opdef", function() return vim.fn.expand("%:t") == "arith.opdef" end)
  expect(vim.fn.getline("."):match("^constraint %w+"), "constraint IntegerLike")

  -- Rename, across both files. The open IR then has an error.
  vim.cmd("edit a.mlir")
  local module = vim.api.nvim_get_current_buf()
  vim.api.nvim_set_current_buf(toy)
  move_to([[type \zsref]])
  vim.lsp.buf.rename("pointer")
  wait_for("the rename", function() return lines(memory)[2]:find("pointer") ~= nil end)
  wait_for("an error in the IR", function()
    return #errors(module) == 1 and errors(module)[1].message:find("ref") ~= nil
  end)

  -- Formatting.
  local format = vim.lsp.buf.format or vim.lsp.buf.formatting_sync
  format({ timeout_ms = 50000 }, 50000)
  expect(lines(toy), {
    "dialect toy;",
    "use arith;",
    'include "parts/memory.opdef";',
    "type pointer;",
    "op zero { result value: arith.IntegerLike; } // é",
  })
  expect(lines(memory)[2], "    operand address: !toy.pointer;")
  expect(errors(toy), {})
end

local has_passed, message = xpcall(run, debug.traceback)
io.stdout:write(has_passed and "Neovim: errors, definition, rename and formatting work\n" or message .. "\n")
vim.cmd(has_passed and "qall!" or "cquit!")
