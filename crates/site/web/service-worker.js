// Keeps one cache for each version of the site. The build puts `BUILD` in front of this script.
//
// Code files are named by their contents, so a page can only ever ask for its own. What is left to
// do here is to keep an old version's files for as long as a tab may still ask for them.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGE = `${scope}index.html`;
const RELAYS = `${scope}relays.json`;
// Other sites, and other copies of this one, may share the origin and so its caches.
const PREFIX = `quadrille:${new URL(scope).pathname}:`;
const CACHE = PREFIX + BUILD.version;
// An address with this query is left to the server, which can then send the player on.
const FORWARD = "?moved";
// What stands before one, in an attribute or a style.
const RELATIVE_ADDRESS = /(?:\s(?:href|data-root)=|url\()\x22(?![a-z]+:|[#/])/g;

worker.addEventListener("install", (event) => {
  event.waitUntil(download());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  if (request.url === RELAYS) event.respondWith(latestRelays(request));
  else if (request.mode !== "navigate") event.respondWith(respond(request.url, request));
  else if (isPage(request.url) && new URL(request.url).search !== FORWARD) {
    event.respondWith(respondWithPage(request));
  }
});

// A notification of a distant friend's move holds the address of its game.
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(String(event.notification.data)));
});

/** @param {string} address */
async function show(address) {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => url === address) ?? tabs[0];
  if (!tab) return worker.clients.openWindow(address);
  await tab.focus();
  // Some browsers give the address that a tab was loaded at, so it may since have moved on.
  return tab.navigate(address);
}

// Pages of every version, past and future, send these messages and get the same answers.
worker.addEventListener("message", (event) => {
  /** @type {unknown} */
  const data = event.data;
  const { activate, keep, version, language } = /** @type {Partial<Record<string, string>>} */ (
    data
  );
  /** @param {News} news */
  const tell = (news) => event.source?.postMessage(news);
  if (activate) event.waitUntil(worker.skipWaiting());
  else if (keep) event.waitUntil(store(catalogues([keep])));
  else
    event.waitUntil(
      Promise.allSettled([compareVersion(version, language, tell), lookForMove(tell)]),
    );
});

/**
 * @param {string | undefined} version of a page that is open
 * @param {string | undefined} language of that page
 * @param {(news: News) => void} tell
 */
async function compareVersion(version, language, tell) {
  // The cache may have been deleted. If it cannot be refilled, there is no version to offer.
  await download(language);
  if (version !== BUILD.version) {
    tell("outdated");
    return;
  }
  // A page that came straight from the server can be ahead of its service worker.
  await worker.skipWaiting();
  await dropOtherVersions();
}

/**
 * Browsers refuse a service worker that is redirected, so a site that has moved never updates.
 * @param {(news: News) => void} tell
 */
async function lookForMove(tell) {
  // An update has to wait for these requests, so they must not hang.
  /** @type {RequestInit} */
  const probe = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(5000) };
  const script = await fetch("sw.js", { ...probe, redirect: "manual" });
  if (script.type !== "opaqueredirect") return;
  // Another origin shows its address only if it allows cross-origin requests.
  const home = await fetch(scope, probe).catch(() => undefined);
  tell({ moved: home?.redirected ? home.url : scope + FORWARD });
}

/**
 * The folder that an address names, from the site's root: `ru/battleship/`, however it is spelt.
 * @param {string} url
 */
function folderOf(url) {
  const [address = ""] = url.split(/[?#]/);
  return address.replace(/\/(index\.html)?$|$/, "/").slice(scope.length);
}

/** @param {string} url */
function isPage(url) {
  return url.startsWith(scope) && BUILD.pages.includes(folderOf(url));
}

/** @param {string} path */
function languageOf(path) {
  return /(?:^|\/)words-([\w-]+)-\w+\.txt$/.exec(path)?.[1];
}

/** @param {(string | undefined)[]} languages */
function catalogues(languages) {
  return BUILD.files.filter(({ path }) => languageOf(path) && languages.includes(languageOf(path)));
}

/**
 * Stores whatever is missing of this version, or fails and stores none of it. Of the catalogues it
 * takes one language's, and those that other versions have kept.
 * @param {string} [language]
 */
async function download(language) {
  const languages = [language];
  for (const name of await otherCaches()) {
    const kept = await (await caches.open(name)).keys();
    languages.push(...kept.map(({ url }) => languageOf(url)));
  }
  const page = (await isStored(PAGE)) ? undefined : await downloadPage();
  const cache = await store([
    ...BUILD.files.filter(({ path }) => !languageOf(path)),
    ...catalogues(languages),
  ]);
  if (page) await cache.put(PAGE, page);
}

/** @param {typeof BUILD.files} files */
async function store(files) {
  const requests = [];
  for (const { path, integrity } of files) {
    // The browser's own cache may hold a bad copy, from a time when the upload was unfinished.
    if (!(await isStored(path))) requests.push(new Request(path, { integrity, cache: "no-cache" }));
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  return cache;
}

/** @param {string} url */
async function isStored(url) {
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) !== undefined;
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
 * The root's page stands in for all the others, with its head's addresses led back to the root.
 * @param {Request} request
 */
async function respondWithPage(request) {
  const stored = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (!stored) return fetch(request);
  const [address, folder] = [new URL(request.url), folderOf(request.url)];
  if (!folder) return stored;
  if (!/(\/|\.html)$/.test(address.pathname)) {
    address.pathname += "/";
    return Response.redirect(address);
  }
  const page = await stored.text();
  const [end, up] = [page.indexOf("</head>"), folder.replace(/[^/]+/g, "..")];
  const head = page.slice(0, end).replace(RELATIVE_ADDRESS, `$&${up}`);
  return new Response(head + page.slice(end), { headers: stored.headers });
}

/**
 * @param {string} url
 * @param {Request} request
 */
async function respond(url, request) {
  // A language is kept from when it is first used.
  if (languageOf(url)) await store(catalogues([languageOf(url)])).catch(() => undefined);
  // A tab of another version may ask for its own files.
  for (const cacheName of [CACHE, ...(await otherCaches())]) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return fetch(request);
}

/**
 * A host may edit the list at any time, so a stored copy serves only while the host is down.
 * @param {Request} request
 */
async function latestRelays(request) {
  const cache = await caches.open(CACHE);
  const signal = AbortSignal.timeout(4000);
  const response = await fetch(request, { signal }).catch(() => Response.error());
  if (!response.ok) return (await cache.match(RELAYS)) ?? response;
  // Without its headers, or the page would set its clock by an old date.
  await cache.put(RELAYS, new Response(await response.clone().text())).catch(() => undefined);
  return response;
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
