// Written into the page itself, for when the shell's modules cannot load to explain anything.
// Its syntax is that of 2015, so that a browser which is too old for the rest can still say so.
{
  const manifest = JSON.parse(/** @type {Element} */ (document.getElementById("manifest")).textContent || "");
  const translated = manifest.lastWords || {};
  const baseOf = (/** @type {string} */ code) => code.split("-")[0];
  const language = [navigator.language, manifest.language || "en"]
    .map((wish) => Object.keys(translated).find((code) => baseOf(code) === baseOf(wish)))
    .find(Boolean);
  const words = translated[language || ""] || {};
  const t = (/** @type {string} */ english) => words[english] || english;

  /**
   * A script that the host appends holds DOMContentLoaded back for as long as it takes to come.
   * @param {() => void} action
   */
  const onceParsed = (action) =>
    document.readyState === "loading"
      ? document.addEventListener("readystatechange", action, { once: true })
      : action();

  /** @param {[tag: string, text: string][]} paragraphs */
  const explain = (...paragraphs) => {
    document.documentElement.setAttribute("data-stopped", "");
    const notice = document.createElement("main");
    notice.setAttribute("role", "alert");
    notice.dir = "auto";
    notice.lang = language || "en";
    notice.style.cssText =
      "max-width:36em;margin:15vh auto;padding:1em 2em;border-radius:1em;background:#fffaf0;color:#222;" +
      "font:1.1em/1.6 system-ui,sans-serif;overflow:auto";
    for (const [tag, text] of paragraphs) notice.appendChild(document.createElement(tag)).textContent = text;
    onceParsed(() => {
      document.body.textContent = "";
      document.body.appendChild(notice);
      document.body.dataset.mode = "error";
    });
  };

  /**
   * @param {string} heading
   * @param {[tag: string, text: string][]} more
   */
  const explainServing = (heading, ...more) =>
    explain(
      ["h1", heading],
      [
        "p",
        t("Upload the game to a web host, or run this in its folder and open the address that it gives:"),
      ],
      ["pre", "hubbub serve ."],
      ...more,
    );

  const explainLoss = () =>
    explain(
      ["h1", t("Part of the game could not be downloaded")],
      ["p", t("It may have just been updated. Check your connection, then reload.")],
    );

  /** @param {string} url one of our own files, which the browser could not fetch or would not use */
  const diagnose = (url) =>
    fetch(url, { method: "HEAD" }).then((response) => {
      const isMislabelled =
        response.ok && !/javascript|css/i.test(response.headers.get("Content-Type") || "");
      if (isMislabelled) explainServing(t("This server gives the game's scripts the wrong type"));
      else explainLoss();
    }, explainLoss);

  /** Each of these came with one of the oldest browsers that work. */
  const isRecentEnough = () => {
    let hasModuleWorkers = false;
    try {
      // Options are read before the address is found to be no address, so nothing is started.
      new Worker("http://", {
        get type() {
          hasModuleWorkers = true;
          return /** @type {const} */ ("module");
        },
      });
    } catch (_) {}
    try {
      const mixesColours = CSS.supports("color", "color-mix(in srgb, red, red)");
      return hasModuleWorkers && mixesColours && HTMLScriptElement.supports("importmap");
    } catch (_) {
      return false;
    }
  };

  if (location.protocol === "file:") {
    explainServing(
      t("A browser will not run this game from a file"),
      ["p", t("Without Hubbub, Python can serve it on macOS and Linux:")],
      ["pre", "python3 -m http.server --bind 127.0.0.1"],
    );
  } else if (!isRecentEnough()) {
    explain(
      ["h1", t("This browser is too old")],
      ["p", t("Update it, or use one of these or a later version:")],
      ["pre", "Chrome 112\nEdge 112\nFirefox 114\nSafari 16.4 (iOS 16.4)"],
    );
  } else {
    // Hosts and browser extensions add scripts of their own. What becomes of those is no fault in the game.
    const onError = (/** @type {Event} */ { target }) =>
      target instanceof Element &&
      target.hasAttribute("data-own") &&
      diagnose(target.getAttribute("src") || target.getAttribute("href") || "");
    addEventListener("error", onError, true);
  }
}
