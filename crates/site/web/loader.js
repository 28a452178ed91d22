// Inlined in the page's head. Sets the theme before first paint, starts the app, then looks after
// the offline copy. The script tag's data attributes name this build's files.
{
  const root = document.documentElement;
  const { glue = "", wasm = "", pages, version } = document.currentScript?.dataset ?? {};

  const parsed = new Promise((resolve) => {
    document.addEventListener("DOMContentLoaded", resolve);
  });

  const applyTheme = () => {
    try {
      /** @type {unknown} */
      const stored = JSON.parse(localStorage.getItem("quadrille:settings") ?? "{}");
      const theme = /** @type {{ data?: { theme?: unknown } }} */ (stored).data?.theme;
      if (theme === "light" || theme === "dark") root.dataset.theme = theme;
    } catch {
      // Storage is blocked or damaged, which the app reports. The system's theme applies.
    }
  };

  /** @param {string} message */
  const showInFrame = async (message) => {
    await parsed;
    const line = document.getElementById("loading");
    if (line) line.textContent = message;
  };

  // The app asks for its second part only once it runs. This is a hint, and may miss an address.
  const preloadPages = () => {
    const needsThem = /^#\/(battleship|challenge|daily|game|hunt|learn|review|statistics)\b/;
    if (!pages || !needsThem.test(location.hash)) return;
    const hint = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: pages };
    document.head.append(Object.assign(document.createElement("link"), hint));
  };

  /** @returns {Promise<boolean>} whether the app is running */
  const startApp = async () => {
    if (typeof WebAssembly !== "object") {
      await showInFrame("Quadrille needs WebAssembly, which this browser lacks or has turned off.");
      return false;
    }
    try {
      // The downloads begin here, before the styles and the body are even parsed.
      /** @type {Promise<{ default: (options: { module_or_path: Response }) => Promise<void> }>} */
      const bindings = import(glue);
      const ready = Promise.all([bindings, fetch(wasm), parsed]);
      preloadPages();
      const [{ default: init }, response] = await ready;
      await init({ module_or_path: response });
      return true;
    } catch (error) {
      console.error(error);
      await showInFrame("Quadrille could not be loaded. Check your connection, then reload.");
      return false;
    }
  };

  /**
   * Reloads this tab into the newest version. Other tabs play on with theirs.
   * @param {ServiceWorkerRegistration} registration
   */
  const update = ({ waiting }) => {
    if (!waiting) {
      location.reload();
      return;
    }
    waiting.addEventListener("statechange", () => {
      if (waiting.state !== "activating") location.reload();
    });
    waiting.postMessage({ activate: true });
  };

  /** @param {boolean} running */
  const keepOffline = async (running) => {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("sw.js");

    const offerUpdate = () => {
      if (root.hasAttribute("data-update")) return;
      root.toggleAttribute("data-update", true);
      // An app that failed to start has no button to press and no game to interrupt.
      if (running) dispatchEvent(new Event("quadrille:update-ready"));
      else update(registration);
    };
    const watchForUpdate = () => {
      if (registration.waiting && registration.active) offerUpdate();
      registration.installing?.addEventListener("statechange", watchForUpdate, { once: true });
    };
    // The service worker answers only if its version differs.
    const reportVersion = () => workers.controller?.postMessage({ version });

    addEventListener("quadrille:update", () => {
      update(registration);
    });
    registration.addEventListener("updatefound", watchForUpdate);
    workers.addEventListener("message", offerUpdate);
    workers.addEventListener("controllerchange", reportVersion);
    watchForUpdate();
    reportVersion();

    // Browsers look for a new version on navigation, but an installed app can stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && navigator.onLine) registration.update().catch(() => undefined);
    });
  };

  applyTheme();
  void startApp().then((running) => {
    // A development build has no version and no offline copy.
    if (!version) return;
    // The pause leaves the network to the first screen. Where service workers are not allowed
    // (plain HTTP, some private windows) the site simply stays online-only.
    setTimeout(() => void keepOffline(running).catch(() => undefined), 500);
  });
}
