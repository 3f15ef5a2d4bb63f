// The game and the map, each in a panel beside the text.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { env, Range, Uri, ViewColumn, window, workspace } from "vscode";

/** @import {WebviewPanel} from "vscode" */
/** @typedef {{uri: string, root: string, path: string, knot: string}} Game */

/**
 * A page that holds the game, and passes on what it says.
 * @param {string} url
 */
function framed(url) {
  const [{ origin }, nonce] = [new URL(url), randomUUID()];
  return `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; frame-src ${origin}; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'">
<iframe src="${url}" title="The game" allow="autoplay; fullscreen" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>
<script nonce="${nonce}">
const editor = acquireVsCodeApi();
addEventListener("message", ({ origin, data }) => origin === "${origin}" && editor.postMessage(data));
</script>`;
}

export class Panels {
  /** @type {Game | undefined} */
  #game;
  /** @type {{path: string, url: Promise<string>, stop(): unknown} | undefined} */
  #server;
  /** @type {Map<string, WebviewPanel>} */
  #open = new Map();

  /**
   * @param {import("vscode-languageclient/node").LanguageClient} client
   * @param {string} command
   */
  constructor(client, command) {
    this.client = client;
    this.command = command;
  }

  dispose() {
    this.#server?.stop();
    this.#server = undefined;
  }

  /** The game of the file that is being edited, or else the last. */
  async #findGame() {
    const editor = window.activeTextEditor;
    const asked = editor && { uri: editor.document.uri.toString(), line: editor.selection.active.line };
    /** @type {Game | null | undefined} */
    const found = asked && (await this.client.sendRequest("hubbub/game", asked));
    if (asked && found) this.#game = { ...found, uri: asked.uri };
    if (!this.#game) window.showInformationMessage("Open one of a game's files first.");
    return this.#game;
  }

  /** @param {string} title */
  #panel(title) {
    const known = this.#open.get(title);
    known?.reveal(undefined, true);
    if (known) return known;
    const where = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const panel = window.createWebviewPanel("hubbub", title, where, {
      enableScripts: true,
      retainContextWhenHidden: true,
    });
    panel.webview.onDidReceiveMessage((message) => this.#hear(message));
    panel.onDidDispose(() => this.#open.delete(title) && title === "Game" && this.dispose());
    this.#open.set(title, panel);
    return panel;
  }

  /** @param {{open?: {file: string, line: number}, play?: string, knot?: string | null}} message */
  #hear({ open, play, knot }) {
    if (open && this.#game) {
      const selection = new Range(open.line - 1, 0, open.line - 1, 0);
      window.showTextDocument(Uri.file(join(this.#game.root, open.file)), {
        selection,
        viewColumn: ViewColumn.One,
      });
    }
    if (play !== undefined && this.#game) this.#show(this.#game, play);
    if (knot !== undefined) this.#open.get("Map")?.webview.postMessage({ knot });
  }

  /** @param {boolean} isFromHere */
  async play(isFromHere) {
    const game = await this.#findGame();
    if (game) await this.#show(game, isFromHere ? game.knot : "");
  }

  /**
   * @param {Game} game
   * @param {string} knot
   */
  async #show({ path }, knot) {
    await workspace.saveAll();
    const address = await env.asExternalUri(Uri.parse(await this.#serve(path)));
    this.#panel("Game").webview.html = framed(`${address.toString(true)}#from=${encodeURIComponent(knot)}`);
  }

  /** @param {string} path */
  #serve(path) {
    if (this.#server?.path === path) return this.#server.url;
    this.dispose();
    const server = spawn(this.command, ["serve", path]);
    /** @type {Promise<string>} */
    const url = new Promise((resolve, reject) => {
      let said = "";
      server.stdout.on("data", (data) => /http:\S+/.exec(data)?.slice(0, 1).map(resolve));
      server.stderr.on("data", (data) => {
        said = String(data);
      });
      server.on("error", reject).on("close", () => {
        if (this.#server?.url === url) this.#server = undefined;
        reject(new Error(said));
      });
    });
    this.#server = { path, url, stop: () => server.kill() };
    return url;
  }

  /** @returns {Promise<{page: string, data: string}>} */
  #map() {
    return this.client.sendRequest("hubbub/map", { uri: this.#game?.uri });
  }

  async showMap() {
    if (await this.#findGame()) this.#panel("Map").webview.html = (await this.#map()).page;
  }

  async refreshMap() {
    await this.#open.get("Map")?.webview.postMessage({ map: (await this.#map()).data });
  }
}
