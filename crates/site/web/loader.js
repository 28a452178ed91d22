// Inlined in the page's head. Sets the theme and language before first paint, starts the app, then looks after
// the offline copy. The script tag's data attributes name this build's files.
{
  const ROOT_LANGUAGE = "en";
  const root = document.documentElement;
  const build = document.currentScript?.dataset ?? {};
  const { bindings = "", wasm = "", version } = build;

  // Some hosts serve a folder's page without adding the slash, which its relative addresses need.
  if (!/(\/|\.html?)$/.test(location.pathname)) {
    const { pathname, search, hash } = location;
    history.replaceState(history.state, "", `${location.origin}${pathname}/${search}${hash}`);
  }
  // The app changes the address as it goes, so nothing may be relative to it from here on.
  const site = new URL(build.root ?? "./", location.href).href;
  const app = site + (build.app ?? "");
  root.dataset.root = site;
  document.querySelectorAll("link").forEach((link) => {
    link.setAttribute("href", link.href);
  });

  /** From the site's root to this page, such as `["ru", "battleship"]`. */
  const folders = location.pathname.slice(new URL(site).pathname.length).split("/").slice(0, -1);
  // Some apps add a fragment of their own, such as `#_=_`, to a link that has none.
  const hasRoute = location.hash.startsWith("#/") || location.search.includes("%23");
  const isEmbedded = /^#\/embed($|[/?&])/.test(location.hash);

  const parsed = new Promise((resolve) => {
    document.addEventListener("DOMContentLoaded", resolve);
  });

  /** @param {string} part */
  const saved = (part) => {
    try {
      /** @type {unknown} */
      const stored = JSON.parse(localStorage.getItem(`quadrille:${part}`) ?? "{}");
      return /** @type {{ data?: Record<string, unknown> }} */ (stored).data ?? {};
    } catch {
      // Storage is blocked or damaged, which the app reports. The system's choices apply.
      return {};
    }
  };

  const applyTheme = () => {
    const { theme } = saved("settings");
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  };

  /** The service worker that serves this tab, unless it belongs to a copy higher up the path. */
  const ownController = () => {
    try {
      const { controller } = navigator.serviceWorker;
      return controller?.scriptURL === `${site}sw.js` ? controller : undefined;
    } catch {
      // Plain HTTP has no service workers, and a sandboxed frame may not even ask.
      return undefined;
    }
  };

  const firstController = ownController();

  /**
   * The root is every language's front door, and a link with a route has its sender's language.
   * Neither holds for an address that the app has shown before, or has linked to.
   */
  const mayAskBrowser = () => {
    const isOwn = history.state !== null || document.referrer.startsWith(site);
    return !isOwn && (folders.length === 0 || hasRoute);
  };

  /**
   * The codes that would suit one of the browser's languages, the best first. A region implies its
   * script, so `zh-TW` gives `zh-Hant`, and then `zh`.
   * @param {string} tag
   */
  const codesFor = (tag) => {
    try {
      const { language, script = "" } = new Intl.Locale(tag).maximize();
      return [`${language}-${script}`, language];
    } catch {
      // Some systems give tags such as `en-US@posix`.
      return tag.split("-", 1);
    }
  };

  /** The site's languages that the player reads, the best first. */
  const readableLanguages = () => {
    const list = document.querySelector("meta[name=quadrille-languages]")?.getAttribute("content");
    /** @type {unknown} */
    const listed = JSON.parse(list ?? "[]");
    const all = /** @type {Language[]} */ (listed);
    const folder = folders[0]?.toLowerCase();
    const pages = all.find(({ code }) => code.toLowerCase() === folder)?.code ?? ROOT_LANGUAGE;
    const browsers = navigator.languages.flatMap(codesFor);
    const unchosen = mayAskBrowser() ? [...browsers, pages] : [pages, ...browsers];
    const wanted = isEmbedded ? [pages] : [saved("profile").language, ...unchosen];
    // An offline copy may hold none of those.
    const others = firstController ? all.map(({ code }) => code) : [];
    return [...new Set([...wanted, ROOT_LANGUAGE, ...others])].flatMap((one) =>
      all.filter(({ code }) => code === one),
    );
  };
  const languages = readableLanguages();

  /** @param {"loading" | "unsupported" | "failed"} state */
  const showInFrame = async (state) => {
    await parsed;
    const line = document.getElementById("loading");
    line?.setAttribute("data-status", state);
    line?.replaceChildren(languages[0]?.[state] ?? "");
  };

  // The app asks for a chunk only once it runs. docs/building.md says how chunks are named.
  const preloadChunks = () => {
    /** @type {unknown} */
    const map = JSON.parse(build.chunks ?? "{}");
    const needs = new Map(Object.entries(/** @type {Record<string, string[]>} */ (map)));
    /** @param {string} name */
    const filesOf = (name) => needs.get(name.replaceAll("-", "_"));

    const folder = folders.at(-1) ?? "";
    const named = isEmbedded ? undefined : /^#\/([\w-]*)/.exec(location.hash)?.[1];
    // A shared game opens in the review's page.
    const page = named === "game" ? "review" : (named ?? folder);
    const lines = folder ? filesOf(`lines_${page}`)?.concat(filesOf(folder) ?? []) : undefined;
    const games = filesOf(`${folder}_${page}`) ?? lines ?? [];
    for (const path of new Set([...(filesOf(page) ?? []), ...games])) {
      const hint = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: app + path };
      document.head.append(Object.assign(document.createElement("link"), hint));
    }
  };

  /** The offline copy may lack the best language. Then the next will do. */
  const fetchCatalogue = async () => {
    for (const { code, path } of firstController ? languages : languages.slice(0, 1)) {
      const response = await fetch(site + path).catch(() => undefined);
      if (response?.ok) return { code, words: await response.text() };
    }
    throw new Error("No words-*.txt could be fetched.");
  };

  /** It must come after the page's own style, whose rules it repeats among the rest. */
  const fetchStylesheet = async () => {
    await parsed;
    const href = site + (build.stylesheet ?? "");
    await new Promise((onload, reject) => {
      const onerror = () => {
        reject(new Error(`${href} could not be fetched.`));
      };
      const link = { rel: "stylesheet", href, onload, onerror };
      document.head.append(Object.assign(document.createElement("link"), link));
    });
  };

  /** @returns {Promise<boolean>} whether the app is running */
  const startApp = async () => {
    if (typeof WebAssembly !== "object") {
      await showInFrame("unsupported");
      return false;
    }
    try {
      // The downloads begin here, before the styles and the body are even parsed.
      /** @type {Promise<Bindings>} */
      const script = import(app + bindings);
      const compiled = Promise.all([script, fetch(app + wasm)]).then(async ([module, response]) => {
        await module.default({ module_or_path: response });
        return module;
      });
      const ready = Promise.all([compiled, fetchCatalogue(), fetchStylesheet()]);
      preloadChunks();
      const [{ prepare, start }, { code, words }] = await ready;
      root.lang = code;
      await firstScreen.handOver(prepare, () => {
        start(code, words);
      });
      return true;
    } catch (error) {
      console.error(error);
      await showInFrame("failed");
      return false;
    }
  };

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let running = false;

  /** Reloads this tab into the newest version. Other tabs play on with theirs. */
  const update = () => {
    const waiting = registration?.waiting;
    if (!waiting) {
      location.reload();
      return;
    }
    waiting.addEventListener("statechange", () => {
      if (waiting.state !== "activating") location.reload();
    });
    waiting.postMessage({ activate: true });
  };

  const wasReloaded = () => {
    const [visit] = performance.getEntriesByType("navigation");
    return visit instanceof PerformanceNavigationTiming && visit.type === "reload";
  };

  const offerUpdate = () => {
    if (root.hasAttribute("data-update")) return;
    if (running) {
      root.toggleAttribute("data-update", true);
      dispatchEvent(new Event("quadrille:update-ready"));
    } else if (registration?.waiting || !wasReloaded()) {
      // An app that failed to start has no button to press and no game to interrupt. But where a
      // reload has not helped, another would only start a loop.
      update();
    }
  };

  /** @param {string} address */
  const announceMove = (address) => {
    if (root.dataset.moved === address) return;
    root.dataset.moved = address;
    dispatchEvent(new Event("quadrille:moved"));
  };

  // Each service worker answers only if it has news for a page of this version.
  const reportToController = () => ownController()?.postMessage({ version, language: root.lang });
  const reportToWaiting = () =>
    registration?.waiting?.postMessage({ version, language: root.lang });

  const askServiceWorker = () => {
    if (navigator.onLine) registration?.update().catch(() => undefined);
    reportToController();
  };

  /** Without a service worker, a reload gives whatever the server now has. */
  const askServer = async () => {
    const response = await fetch(site, { cache: "no-cache", redirect: "manual" });
    const served = /data-version="(\w+)"/.exec(await response.text())?.[1];
    if (response.type === "opaqueredirect" || (served && served !== version)) offerUpdate();
  };

  /** A file may have failed to load because a deploy has taken it away. */
  const lookForUpdate = () => {
    if (ownController()) askServiceWorker();
    else askServer().catch(() => undefined);
  };

  const keepOffline = async () => {
    const workers = navigator.serviceWorker;
    registration = await workers.register(`${site}sw.js`);

    const watchInstall = () => {
      registration?.installing?.postMessage({ keep: root.lang });
      registration?.installing?.addEventListener("statechange", reportToWaiting, { once: true });
    };
    registration.addEventListener("updatefound", watchInstall);
    workers.addEventListener("controllerchange", reportToController);
    workers.addEventListener("message", (/** @type {MessageEvent<News>} */ { data, source }) => {
      if (data !== "outdated") announceMove(data.moved);
      // A worker that has let this page through from the server may itself be the older one.
      else if (source === firstController) askServer().catch(() => undefined);
      else offerUpdate();
    });
    // Browsers look for a new version on navigation, but an installed app can stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) askServiceWorker();
    });
    watchInstall();
    reportToWaiting();
    reportToController();
  };

  const main = async () => {
    applyTheme();
    root.toggleAttribute("data-embedded", isEmbedded);
    const [best] = languages;
    // That language's Home shows at once, where this one would be veiled until the app runs.
    const isAtFrontDoor = folders.length === 0 && !hasRoute && !firstController;
    if (isAtFrontDoor && best && best.code !== ROOT_LANGUAGE) {
      location.replace(`${site}${best.code}/${location.search}${location.hash}`);
      return;
    }
    if (best && best.code !== root.lang) [root.lang, document.title] = [best.code, best.title];
    firstScreen.watch(site);
    void showInFrame("loading");
    running = await startApp();
    // A development build has no version and no offline copy, and a frame in another site keeps none.
    if (!version || isEmbedded) return;
    // The pause leaves the network to the first screen. Where service workers are not allowed
    // (plain HTTP, some private windows) the site simply stays online-only.
    await new Promise((resolve) => setTimeout(resolve, 500));
    await keepOffline().catch(() => undefined);
    if (!running) lookForUpdate();
  };

  addEventListener("quadrille:update", update);
  addEventListener("quadrille:load-failed", lookForUpdate);
  // Leaving a page cuts its downloads short, and Back may bring it back as it was.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && !running) location.reload();
  });
  void main();
}
