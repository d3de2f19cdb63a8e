const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("opdef").get("path");
  const documentSelector = [{ language: "opdef" }, { language: "mlir" }];
  client = new LanguageClient("opdef", { command, args: ["lsp"] }, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
