// The service worker. It keeps one whole version of this site, and answers for nothing else on the host.
// The build writes `self.site` above this line.

/** @type {any} The DOM's types do not describe a service worker. */
const worker = self;
/** @type {{version: string, needed: string[], ahead: string[], folders: string[]}} */
const site = worker.site;
const home = new URL(".", location.href).href;
const CACHES = `hubbub ${home} `;
const CACHE = CACHES + site.version;

/** A line that is up but carries nothing must not keep the player out. */
const PAGE_PATIENCE_MS = 3000;

const urlOf = (/** @type {string} */ name) => home + name.split("/").map(encodeURIComponent).join("/");
const isOwn = (/** @type {string} */ url) =>
  site.folders.some((folder) => url.startsWith(`${home}${folder}/`));
/** There are several ways to write one address. */
const keyOf = (/** @type {string} */ url) => urlOf(decodeURIComponent(url.slice(home.length)));

/** @param {string} url */
async function keep(url) {
  const cache = await caches.open(CACHE);
  if (await cache.match(keyOf(url))) return;
  // A folder is named for its contents, so an earlier version's copy is as good.
  const response = (await caches.match(keyOf(url))) ?? (await fetch(url, { cache: "force-cache" }));
  if (response.status !== 200) throw new Error(`${url}: status ${response.status}`);
  await cache.put(keyOf(url), response);
}

/** If any part fails, this version is not used, and the one before it stays whole. */
async function install() {
  const page = await fetch(`${home}index.html`, { cache: "no-cache" });
  const text = await page.text();
  const folders = site.needed.map((name) => name.split("/", 2).join("/"));
  if (!folders.every((folder) => text.includes(folder))) throw new Error("The page is of another version.");
  await Promise.all(site.needed.map(urlOf).map(keep));
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(home, new Response(text, { headers }));
  await worker.skipWaiting();
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(CACHES) && name !== CACHE);
  for (const name of earlier) {
    const held = await (await caches.open(name)).keys();
    await keepMore({ used: held.map(({ url }) => url), isStaying: false });
    await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * The host's page comes first, so that nobody stays on an old version.
 * @param {Request} request
 */
async function page(request) {
  const kept = await caches.match(home, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS, kept));
  return Promise.race([
    fresh.then((response) => (response.status >= 500 ? kept : response)).catch(() => kept),
    late,
  ]);
}

/**
 * Safari plays a sound only if it is sent the part that it asks for.
 * @param {Request} request
 */
async function file(request) {
  const kept = await caches.match(keyOf(request.url), { cacheName: CACHE });
  const range = request.headers.get("Range")?.match(/^bytes=(\d+)-(\d*)$/);
  if (!kept || !range) return kept ?? fetch(request);
  const whole = await kept.blob();
  const part = whole.slice(Number(range[1]), range[2] ? Number(range[2]) + 1 : undefined, whole.type);
  const headers = { "Content-Range": `bytes ${range[1]}-${Number(range[1]) + part.size - 1}/${whole.size}` };
  return new Response(part, { status: 206, headers });
}

/** @param {{used: string[], isStaying: boolean}} visit */
async function keepMore({ used, isStaying }) {
  for (const url of [...used.filter(isOwn), ...(isStaying ? site.ahead.map(urlOf) : [])]) {
    await keep(url).catch(() => {});
  }
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(keepMore(event.data));
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const [path] = request.url.split(/[?#]/);
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && [home, `${home}index.html`].includes(path))
    event.respondWith(page(request));
  else if (isOwn(request.url)) event.respondWith(file(request));
};
