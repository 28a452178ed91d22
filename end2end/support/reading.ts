// What a reader meets on a page, and where it does not fit.

import type { Page } from "@playwright/test";

/** Every text and accessible name. */
export function wordsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const found = [document.title];
    for (const element of document.body.querySelectorAll(":not(pre, style, option[lang])")) {
      for (const name of ["aria-label", "title", "placeholder"]) {
        found.push(element.getAttribute(name) ?? "");
      }
      for (const child of element.childNodes) if (child instanceof Text) found.push(child.data);
    }
    return [...new Set(found)].filter((text) => text.trim());
  });
}

/** The texts that leave the window, or the box that is meant to hold them. */
export function overflowsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const BOXES =
      "button, .button, nav a, .daily, .tile, .card, .extra, .panel, .plate, .message-line, .turn-line, .verdict, body";
    const SLACK = 2;
    const found = document.documentElement.scrollWidth > innerWidth ? ["the whole page"] : [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const parent = text.parentElement;
      const box = parent?.closest(BOXES)?.getBoundingClientRect();
      if (!parent || !box || parent.closest(".unseen, pre, svg, [role=grid]")) continue;
      if (!parent.checkVisibility({ visibilityProperty: true })) continue;
      if (getComputedStyle(parent).textOverflow === "ellipsis") continue;
      const range = document.createRange();
      range.selectNodeContents(text);
      const { left, right, top, bottom, width } = range.getBoundingClientRect();
      // Some typefaces' letters are boxed much taller than their lines.
      const leading = parseFloat(getComputedStyle(parent).fontSize) / 3;
      const beyond = Math.max(
        box.left - left,
        right - box.right,
        box.top - top - leading,
        bottom - box.bottom - leading,
      );
      if (width > 0 && beyond > SLACK) found.push(text.textContent ?? "");
    }
    return found;
  });
}
