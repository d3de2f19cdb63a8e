-- Starts `opdef lsp` for definitions and IR, in Neovim 0.7 or later. Copy it to ~/.config/nvim/plugin/.
local client

vim.api.nvim_create_autocmd({ "BufReadPost", "BufNewFile" }, {
  pattern = { "*.opdef", "*.mlir", "*.fir" },
  callback = function(event)
    vim.bo.filetype = event.file:match("%.opdef$") and "opdef" or "mlir"
    vim.bo.commentstring = "// %s"
    vim.bo.omnifunc = "v:lua.vim.lsp.omnifunc"
    local start = vim.lsp.start or vim.lsp.start_client
    client = client or start({ name = "opdef", cmd = { "opdef", "lsp" }, root_dir = vim.fn.getcwd() })
    vim.lsp.buf_attach_client(event.buf, client)
  end,
})
