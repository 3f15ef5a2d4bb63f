// Hubbub in VS Code: the language server, the map, and the game beside the text.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { commands, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { Panels } from "./panels.js";

/** @type {LanguageClient | undefined} */
let client;

function program() {
  const nearby = (workspace.workspaceFolders ?? []).flatMap(({ uri }) =>
    ["bin/hubbub", "Scripts/hubbub.exe"].map((name) => join(uri.fsPath, ".venv", name)),
  );
  return workspace.getConfiguration("hubbub").get("command") || nearby.find(existsSync) || "hubbub";
}

/** @param {import("vscode").ExtensionContext} context */
export async function activate({ subscriptions }) {
  const command = String(program());
  client = new LanguageClient(
    "Hubbub",
    { command, args: ["lsp"] },
    {
      documentSelector: ["ink", "yaml"].map((language) => ({ scheme: "file", language })),
      synchronize: {
        fileEvents: workspace.createFileSystemWatcher("**/{*.ink,*.y*ml,*.po,images/**,audio/**}"),
      },
    },
  );
  const panels = new Panels(client, command);
  subscriptions.push(
    panels,
    commands.registerCommand("hubbub.play", () => panels.play(false)),
    commands.registerCommand("hubbub.playFromHere", () => panels.play(true)),
    commands.registerCommand("hubbub.map", () => panels.showMap()),
    workspace.onDidSaveTextDocument(() => panels.refreshMap()),
  );
  await client.start().catch(() => {
    window.showErrorMessage(
      `"${command}" would not start. Install Hubbub, or say where it is in the setting hubbub.command.`,
    );
  });
}

export function deactivate() {
  return client?.stop();
}
