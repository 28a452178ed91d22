// What a reader meets on a page, and where it does not fit.

import type { Page } from "@playwright/test";

/** Every text and accessible name. */
export function wordsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const found = [document.title];
    for (const element of document.body.querySelectorAll(
      ":not(pre, style, option[lang], a[lang])",
    )) {
      for (const name of ["aria-label", "title", "placeholder"]) {
        found.push(element.getAttribute(name) ?? "");
      }
      for (const child of element.childNodes) if (child instanceof Text) found.push(child.data);
    }
    return [...new Set(found)].filter((text) => text.trim());
  });
}

/** Each text that leaves its box, is cut short, breaks inside a word, or runs into another. */
export function misfitsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const BOXES =
      "button, .button, nav a, .tile, .card, .game-row, .way, .panel, .plate, .message-line, .turn-line, .verdict, dialog, .guide, body";
    /** Boards, and the engine's lines, which go on for as long as there is room. */
    const UNREAD = ".unseen, pre, svg, option, textarea, [role=grid], .best-lines";
    const SLACK = 2;
    /** Less than this between two labels, and they read as one. */
    const GAP = 4;
    const found = new Set<string>();
    if (document.documentElement.scrollWidth > innerWidth) found.add("the page scrolls sideways");

    /** Some typefaces' letters are boxed much taller than their lines, so only the middle counts. */
    const linesOf = (text: Text, from = 0, to = text.length) => {
      const range = document.createRange();
      range.setStart(text, from);
      range.setEnd(text, to);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
      return lines.map((it) => new DOMRect(it.x, it.y + it.height / 4, it.width, it.height / 2));
    };
    const beyond = (line: DOMRect, box: DOMRect) =>
      Math.max(
        box.left - line.left,
        line.right - box.right,
        box.top - line.top,
        line.bottom - box.bottom,
      );
    const around = (element: Element | null): Element[] =>
      element ? [element, ...around(element.parentElement)] : [];
    const is = (pattern: RegExp, property: string) => (element: Element) =>
      pattern.test(getComputedStyle(element).getPropertyValue(property));

    const root = document.querySelector("dialog[open]") ?? document.body;
    const shown = (element: Element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !around(element).some(is(/inset\(50%\)/, "clip-path"));
    const seen: { words: string; lines: DOMRect[]; layer?: Element; control: Element | null }[] =
      [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text = walker.nextNode(); text instanceof Text; text = walker.nextNode()) {
      const [parent, words] = [text.parentElement, text.data.trim()];
      if (!words || !parent || parent.closest(UNREAD) || !shown(parent)) continue;
      const [lines, holders] = [linesOf(text), around(parent)];
      // What scrolls hides nothing for good, and passes under what is fixed.
      const layer = holders.find(
        (it) => is(/auto|scroll/, "overflow-y")(it) || is(/fixed|sticky/, "position")(it),
      );
      const within = layer ? holders.slice(0, holders.indexOf(layer)) : holders;
      const leaves = (box?: Element) =>
        box && lines.some((line) => beyond(line, box.getBoundingClientRect()) > SLACK);
      if (leaves(within.find((it) => it.matches(BOXES)))) found.add(`overflows: ${words}`);
      const clipping = within.filter(is(/hidden|clip/, "overflow-x"));
      const hasEllipsis = (it: Element) =>
        is(/ellipsis/, "text-overflow")(it) && it.scrollWidth > it.clientWidth;
      if (clipping.some((it) => hasEllipsis(it) || leaves(it))) found.add(`cut: ${words}`);
      for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu)) {
        const pieces = linesOf(text, index, index + word.length);
        const isBroken = pieces.some((it) => it.top > (pieces[0]?.bottom ?? 0));
        if (isBroken && !is(/auto/, "hyphens")(parent)) found.add(`broken: ${word}`);
      }

      const control = parent.closest("a, button");
      for (const other of seen.filter((it) => it.layer === layer)) {
        const gap = control && other.control && control !== other.control ? GAP : -SLACK;
        const meet = (one: DOMRect, two: DOMRect) =>
          Math.max(one.left - two.right, two.left - one.right) < gap &&
          Math.max(one.top - two.bottom, two.top - one.bottom) < 0;
        if (lines.some((line) => other.lines.some((it) => meet(line, it)))) {
          found.add(`touching: ${other.words} and ${words}`);
        }
      }
      seen.push({ words, lines, layer, control });
    }

    // A dropdown's choice is not among the page's texts, unless it has a face of its own.
    const pen = document.createElement("canvas").getContext("2d");
    for (const select of root.querySelectorAll<HTMLSelectElement>(":not(.faced) > select")) {
      if (!pen || !shown(select)) continue;
      const { font, paddingLeft, paddingRight } = getComputedStyle(select);
      const words = select.selectedOptions[0]?.text ?? "";
      const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      pen.font = font;
      if (pen.measureText(words).width > room + SLACK) found.add(`cut: ${words}`);
    }
    return [...found];
  });
}

/** Chooses a language from inside the page, at a small part of the cost of real input. */
export function switchLanguage(page: Page, code: string): Promise<void> {
  return page.evaluate(async (code) => {
    const until = async <T>(find: () => T) => {
      for (;;) {
        const found = find();
        if (found) return found;
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
    };
    const findChoice = () => document.querySelector<HTMLSelectElement>(".language-switch select");
    if (!findChoice()) document.querySelector<HTMLElement>(".masthead > button")?.click();
    const choice = await until(findChoice);
    choice.value = code;
    choice.dispatchEvent(new Event("change", { bubbles: true }));
    await until(() => document.documentElement.lang === code);
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    await until(() => history.state !== "sheet");
  }, code);
}
