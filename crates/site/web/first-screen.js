// Inlined before the loader. Looks after `#frame`, the newcomer's screen that the build has put in
// the page: veils it from anyone who would get another, keeps their taps, and hands over to the app.

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- The loader uses it.
const firstScreen = (() => {
  const root = document.documentElement;
  const built = document.currentScript?.dataset ?? {};
  const pageLanguage = root.lang;
  let ownPath = "";

  const PRESSED = "[data-cell], button, summary";
  const FILLED = "select, input";
  const LONGEST_WAIT_MS = 3000;

  /** In the offline copy one page stands in for all. And a route may follow a `#`, or hide in a query. */
  const isAtOwnAddress = () =>
    location.pathname.replace(/index\.html$/, "").toLowerCase() === ownPath.toLowerCase() &&
    !location.hash &&
    !location.search.includes("%23");

  const pageName = built.page?.split("/").find((name) => name && name !== pageLanguage) ?? "";

  /** The saved parts that each page shows. A game's page shows its table, which has its name. */
  const SHOWN = new Map([
    ["", /^(?!settings$|profile$)/],
    ["puzzles", /^(puzzles|daily)/],
    ["learn", /^courses$/],
  ]);

  /** Whether the profile has names, or a rung or a style, that this page shows. */
  const showsProfile = () => {
    /** @type {unknown} */
    const stored = JSON.parse(localStorage.getItem("quadrille:profile") ?? "{}");
    const { data = {} } = /** @type {{ data?: Record<string, object | undefined> }} */ (stored);
    const rungs = Object.keys(data.rungs ?? {});
    if (SHOWN.has(pageName)) return pageName === "" && rungs.length > 0;
    const choices = Object.values({ ...data.names, ...data[pageName] });
    return rungs.includes(pageName) || choices.some(Boolean);
  };

  const hasPlayed = () => {
    // Until it is migrated, a table of version 2 may stand under a second key alone.
    const shown = SHOWN.get(pageName) ?? new RegExp(`^${pageName}(\\.2)?$`);
    try {
      const parts = Object.keys(localStorage).flatMap((key) => key.split("quadrille:").slice(1));
      return parts.some((part) => shown.test(part)) || showsProfile();
    } catch {
      // What cannot be read, the app cannot show either.
      return false;
    }
  };

  /** Browsers share the canonical address rather than the one in the bar. */
  const dropStaleAddresses = () => {
    if (isAtOwnAddress() && root.lang === pageLanguage) return;
    const tags = "link[rel=canonical], link[rel=alternate], meta[property='og:url']";
    document.querySelectorAll(tags).forEach((tag) => {
      tag.remove();
    });
  };

  /**
   * What the player has done, in order: the latest cell, the latest button, and each field.
   * @type {Map<Element | string, { control: HTMLElement, repeat: (twin: HTMLElement) => void }>}
   */
  const kept = new Map();

  /** @param {Element | string} kind */
  const forget = (kind) => {
    kept.get(kind)?.control.removeAttribute("data-kept");
    kept.delete(kind);
  };

  /** Hides what the app would draw otherwise, and forgets what was done to it. */
  const check = () => {
    const isOwnPage = isAtOwnAddress() && root.lang === pageLanguage;
    if (isOwnPage && !hasPlayed()) {
      delete root.dataset.veiled;
      return;
    }
    root.dataset.veiled = isOwnPage ? "below-masthead" : "all";
    for (const [kind, { control }] of kept) {
      if (!isOwnPage || !control.closest(".masthead")) forget(kind);
    }
  };

  /**
   * @param {Element | string} kind
   * @param {HTMLElement} control
   * @param {(twin: HTMLElement) => void} repeat
   */
  const keep = (kind, control, repeat) => {
    forget(kind);
    kept.set(kind, { control, repeat });
    control.toggleAttribute("data-kept", true);
  };

  /**
   * @param {Event} event
   * @param {string} selector
   */
  const targetOf = ({ target }, selector) => {
    const control = target instanceof Element ? target.closest(selector) : null;
    return control instanceof HTMLElement && control.closest("#frame") ? control : undefined;
  };

  let pointerType = "";

  /** @param {MouseEvent} click */
  const keepClick = (click) => {
    const control = targetOf(click, PRESSED);
    if (!control) return;
    click.preventDefault();
    if (control.getAttribute("aria-disabled") === "true") return;
    // A board may mind where in a cell a tap fell, and whether it was a finger's.
    const { left, top } = control.getBoundingClientRect();
    const [x, y] = [click.clientX - left, click.clientY - top];
    const how = { bubbles: true, cancelable: true, pointerType, detail: Math.min(click.detail, 1) };
    keep(control.dataset.cell ? "cell" : "button", control, (twin) => {
      const box = twin.getBoundingClientRect();
      const tap = { ...how, clientX: box.left + x, clientY: box.top + y };
      for (const name of how.detail ? ["pointerdown", "pointerup", "click"] : ["click"]) {
        twin.dispatchEvent(new PointerEvent(name, tap));
      }
    });
  };

  /**
   * A button makes a click of these keys, but a cell does not.
   * @param {KeyboardEvent} press
   */
  const keepKey = (press) => {
    const [cell, { key }] = [targetOf(press, "[data-cell]"), press];
    if (!cell || !["Enter", " "].includes(key)) return;
    press.preventDefault();
    keep("cell", cell, (twin) =>
      twin.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })),
    );
  };

  /** @param {Event} input */
  const keepValue = (input) => {
    const field = /** @type {HTMLInputElement | undefined} */ (targetOf(input, FILLED));
    if (!field) return;
    keep(field, field, (twin) => {
      Object.assign(twin, { value: field.value, checked: field.checked });
      for (const name of ["input", "change"]) {
        twin.dispatchEvent(new Event(name, { bubbles: true }));
      }
    });
  };

  /**
   * A control's own name or a cell's place, after the names of all that it stands in.
   * @param {Element | null} element
   * @returns {string}
   */
  const nameOf = (element, isOwn = true) => {
    if (!element) return "";
    const label = element.getAttribute("data-cell") ?? element.getAttribute("aria-label");
    const own = isOwn ? `${element.tagName} ${label ?? element.textContent.trim()}` : "";
    return nameOf(element.parentElement, false) + (own || (label ? `${label}/` : ""));
  };

  /**
   * Returns a way to find the app's copy of one of the frame's elements, once the frame has gone.
   * @param {Element} element
   */
  const twinOf = (element) => {
    const name = nameOf(element);
    const namesakes = () =>
      Array.from(document.querySelectorAll(element.tagName)).filter(
        (other) => nameOf(other) === name,
      );
    const place = namesakes().indexOf(element);
    return () => /** @type {HTMLElement | undefined} */ (namesakes()[place]);
  };

  /** The swap would lose a tap that has begun, and close a dropdown. */
  const handsOff = async () => {
    const isBusy = () => document.querySelector("#frame :is(:active, select:open)");
    for (const start = performance.now(); performance.now() < start + LONGEST_WAIT_MS;) {
      if (!isBusy()) return;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };

  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

  const watching = new AbortController();

  /**
   * To be called once the language is settled, and before the first paint.
   * @param {string} site the address of the site's root
   */
  const watch = (site) => {
    // A page that was built without its screen does not name itself.
    if (built.page !== undefined) ownPath = new URL(built.page, site).pathname;
    const options = { signal: watching.signal };
    addEventListener("pointerdown", (event) => (pointerType = event.pointerType), options);
    addEventListener("click", keepClick, options);
    addEventListener("keydown", keepKey, options);
    addEventListener("input", keepValue, options);
    addEventListener("hashchange", check, options);
    addEventListener("storage", check, options);
    check();
    // The app sends this too as it moves on, but not for a change of language.
    addEventListener("popstate", dropStaleAddresses);
    new MutationObserver(dropStaleAddresses).observe(root, { attributeFilter: ["lang"] });
    dropStaleAddresses();
  };

  /**
   * Swaps the frame for the app between two paints, and then does what the player did.
   * @param {() => Promise<void>} prepare fetches the code of the page that the address names
   * @param {() => void} start
   */
  const handOver = async (prepare, start) => {
    if (!location.hash) await prepare();
    await handsOff();
    check();
    const acts = Array.from(kept.values(), (act) => ({ ...act, findTwin: twinOf(act.control) }));
    // Fields go first, since a move locks the settings.
    acts.sort((a, b) => Number(b.control.matches(FILLED)) - Number(a.control.matches(FILLED)));
    const focused = document.querySelector("#frame :focus");
    const findFocused = focused && twinOf(focused);
    const top = isAtOwnAddress() ? scrollY : 0;
    watching.abort();
    const wasSeen = !root.dataset.veiled;
    delete root.dataset.veiled;
    start();

    // Not awaited, since a hidden tab has no frames.
    void nextFrame().then(async () => {
      // Strokes that are on the page already must not be drawn again.
      for (const animation of wasSeen ? document.getAnimations() : []) {
        if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
      }
      if (top) scrollTo(0, top);
      findFocused?.()?.focus({ preventScroll: true });
      const address = location.href;
      for (const { findTwin, repeat } of acts) {
        // The act before may have led to another page, or laid a sheet over this one.
        if (location.href !== address || document.querySelector("dialog[open]")) break;
        const twin = findTwin();
        if (twin) repeat(twin);
        await nextFrame();
      }
    });
  };

  return { watch, handOver };
})();
