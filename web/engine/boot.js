// Starts the shell, whose scripts wait in a <template>, unless last-resort.js has had to take the page over.

// DOMContentLoaded would also wait for any script that the host has appended.
if (document.readyState === "loading") {
  await new Promise((parsed) => document.addEventListener("readystatechange", parsed));
}
if (!document.documentElement.hasAttribute("data-stopped")) {
  const shell = /** @type {HTMLTemplateElement} */ (document.getElementById("shell"));
  const tags = document.importNode(shell.content, true);
  for (const script of tags.querySelectorAll("script")) script.async = false; // So that they run in order.
  document.head.append(tags);
}

export {};
