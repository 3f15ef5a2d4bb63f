// Starts the engine, and only then the shell, whose scripts wait in a <template>.
// The engine takes longest, and a browser would fetch a worker's files after all of the page's.
import { startEngine } from "./client.js";

/** On a slow network, the title is held back no longer than this. */
const HEAD_START_MS = 500;

/** Whether last-resort.js has had to take the page over. */
const isStopped = () => document.documentElement.hasAttribute("data-stopped");

async function boot() {
  const engine = startEngine(JSON.parse(document.getElementById("manifest")?.textContent ?? ""));
  await new Promise((resolve) => {
    engine.addEventListener("progress", resolve);
    engine.ready.catch(resolve);
    setTimeout(resolve, HEAD_START_MS);
  });
  // DOMContentLoaded would also wait for any script that the host has appended.
  if (document.readyState === "loading") {
    await new Promise((parsed) => document.addEventListener("readystatechange", parsed));
  }
  const shell = /** @type {HTMLTemplateElement} */ (document.getElementById("shell"));
  const tags = document.importNode(shell.content, true);
  for (const script of tags.querySelectorAll("script")) script.async = false; // So that they run in order.
  if (!isStopped()) document.head.append(tags);
}

if (!isStopped()) boot();
