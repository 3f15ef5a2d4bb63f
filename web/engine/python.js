// Inside a worker: starts Pyodide from the site's own files, and answers the page's requests.

/**
 * What to load, as URLs relative to `base`.
 * @typedef {object} Plan
 * @property {string} base
 * @property {string} runtime Pyodide's folder
 * @property {string} library the standard library
 * @property {string[]} wheels imported from where they lie
 * @property {string[]} packages wheels for micropip to install
 * @property {number} bytes the size of all downloads, for the progress bar
 */

/** The share of the progress bar that is for downloads. Starting Python takes the rest. */
const DOWNLOADING = 0.9;

const fetchFromHost = fetch.bind(self);
let expected = 0;
let received = 0;

/** A failure whose cause is known. */
class Failure extends Error {
  /**
   * @param {import("./client.js").FailureKind} kind
   * @param {string} detail
   */
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
  }
}

/**
 * Fetch a file, counting its bytes as they come.
 * @param {string | URL} url
 * @param {string} [type] stands in for the host's, which is often wrong for WebAssembly
 */
async function download(url, type = "application/octet-stream") {
  const response = await fetchFromHost(url).catch((error) => {
    throw new Failure("download", `${url}: ${error}`);
  });
  if (!response.ok) throw new Failure("download", `${url}: status ${response.status}`);
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const counted = new ReadableStream(
    {
      async pull(stream) {
        const { value } = await reader.read().catch((error) => {
          fail(new Failure("download", `${url}: ${error}`));
          throw error;
        });
        if (!value) return stream.close();
        received += value.length;
        if (expected) postMessage({ progress: DOWNLOADING * Math.min(1, received / expected) });
        stream.enqueue(value);
      },
    },
    { highWaterMark: Number.POSITIVE_INFINITY },
  );
  return new Response(counted, { headers: { "Content-Type": type } });
}

/** @param {string | URL} url */
export async function downloadBytes(url) {
  return new Uint8Array(await (await download(url)).arrayBuffer());
}

/**
 * Start Python, with the plan's wheels ready to import. Everything is fetched at once.
 * @param {Plan} plan
 * @returns {Promise<any>} Pyodide
 */
export async function startPython(plan) {
  if (typeof WebAssembly !== "object") throw new Failure("browser", "There is no WebAssembly.");
  const at = (/** @type {string} */ path) => new URL(path, plan.base).href;
  const script = (/** @type {string} */ name) =>
    import(at(`${plan.runtime}/${name}`)).catch((error) => {
      throw new Failure(error instanceof SyntaxError ? "browser" : "download", String(error));
    });
  expected = plan.bytes;
  const wasm = WebAssembly.compileStreaming(
    download(at(`${plan.runtime}/pyodide.asm.wasm`), "application/wasm"),
  );
  const library = download(at(plan.library));
  const wheels = Promise.all(plan.wheels.map((path) => downloadBytes(at(path))));
  const packages = Promise.all(plan.packages.map((path) => downloadBytes(at(path))));
  const lock = download(at(`${plan.runtime}/pyodide-lock.json`)).then((response) => response.json());
  const [loader, glue] = await Promise.all([script("pyodide.js"), script("pyodide.asm.js")]);

  // Pyodide would fetch these two later, and hang for ever if that failed. Hand it ours.
  self.fetch = async (url) => (String(url) === at(plan.library) ? library : new Response());
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      return { module: await wasm, instance: await WebAssembly.instantiate(await wasm, imports) };
    } catch (error) {
      fail(error instanceof Failure ? error : new Failure("browser", String(error)));
      throw error;
    }
  };
  const pyodide = await loader.loadPyodide({
    indexURL: at(plan.runtime),
    stdLibURL: at(plan.library),
    packageBaseUrl: at(plan.runtime),
    lockFileContents: lock,
    createPyodideModule: glue.default,
  });
  self.fetch = fetchFromHost;

  pyodide.pyimport("sys").path.extend(writeWheels(pyodide, plan.wheels, await wheels));
  await install(pyodide, plan.packages, await packages);
  return pyodide;
}

/**
 * @param {any} pyodide
 * @param {string[]} urls
 * @param {Uint8Array[]} wheels
 */
function writeWheels(pyodide, urls, wheels) {
  return urls.map((url, index) => {
    const path = `/lib/${decodeURIComponent(url.slice(url.lastIndexOf("/") + 1))}`;
    pyodide.FS.writeFile(path, wheels[index], { canOwn: true });
    return path;
  });
}

/**
 * Install wheels with micropip. The site holds all that they need, so nothing is looked up.
 * @param {any} pyodide
 * @param {string[]} urls
 * @param {Uint8Array[]} wheels
 */
export async function install(pyodide, urls, wheels) {
  if (!urls.length) return;
  const paths = writeWheels(pyodide, urls, wheels).map((path) => `emfs:${path}`);
  await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(paths), { deps: false });
}

/** @param {any} error */
function fail(error) {
  const kind = error instanceof WebAssembly.CompileError ? "browser" : "crash";
  postMessage({
    failure: error instanceof Failure ? error.kind : kind,
    detail: String(error?.message ?? error),
  });
}

/**
 * Answer each of the page's requests in turn. If `handle` throws, the page ends this worker.
 * @param {(message: any) => unknown} handle
 */
export function answer(handle) {
  let queue = Promise.resolve();
  self.onunhandledrejection = (event) => {
    if (!(event.reason instanceof Failure)) return;
    event.preventDefault();
    fail(event.reason);
  };
  self.onmessage = ({ data }) => {
    queue = queue
      .then(async () => {
        const reply = await handle(data);
        if (expected) postMessage({ progress: 1 });
        expected = 0;
        postMessage({ reply });
      })
      .catch(fail);
  };
}
