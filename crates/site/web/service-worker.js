// Keeps one cache for each version of the site. The build puts `BUILD` in front of this script.
//
// Code files are named by their contents, so a page can only ever ask for its own. What is left to
// do here is to keep an old version's files for as long as a tab may still ask for them.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGE = `${scope}index.html`;
// Other sites, and other copies of this one, may share the origin and so its caches.
const PREFIX = `quadrille:${new URL(scope).pathname}:`;
const CACHE = PREFIX + BUILD.version;

worker.addEventListener("install", (event) => {
  event.waitUntil(download());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  if (request.mode !== "navigate") event.respondWith(respond(request.url, request));
  else if (isPage(request.url)) event.respondWith(respond(PAGE, request));
});

worker.addEventListener("message", (event) => {
  /** @type {unknown} */
  const data = event.data;
  const { activate, version } = /** @type {{ activate?: true, version?: string }} */ (data);
  if (activate) event.waitUntil(worker.skipWaiting());
  else if (version === BUILD.version) event.waitUntil(dropOtherVersions());
  else event.source?.postMessage("outdated");
});

/** @param {string} url */
function isPage(url) {
  const [address] = url.split(/[?#]/);
  return address === scope || address === PAGE;
}

/** Stores the whole version, or fails so that the browser tries again later. */
async function download() {
  const page = await downloadPage();
  const cache = await caches.open(CACHE);
  await cache.addAll(
    BUILD.files.map(
      ({ path, integrity }) => new Request(path, integrity ? { integrity } : { cache: "reload" }),
    ),
  );
  await cache.put(PAGE, page);
}

async function downloadPage() {
  const response = await fetch(PAGE, { cache: "reload" });
  // Some hosts add to HTML, so the page is known by its version rather than by a digest.
  if (!(await response.clone().text()).includes(BUILD.version)) {
    throw new Error("The server's page belongs to another version.");
  }
  // Some hosts redirect index.html, and a redirected response may not answer a navigation.
  return new Response(response.body, { headers: response.headers });
}

/**
 * @param {string} url
 * @param {Request} request
 */
async function respond(url, request) {
  // A tab of another version may ask for its own files, but a new page is always of this one.
  const others = url === PAGE ? [] : await otherCaches();
  for (const cacheName of [CACHE, ...others]) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return fetch(request);
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** Called for a tab of this version. If it is the only tab, nobody needs the older ones. */
async function dropOtherVersions() {
  const others = await otherCaches();
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.filter((tab) => isPage(tab.url)).length > 1) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
