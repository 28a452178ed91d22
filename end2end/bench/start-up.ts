import type { Page } from "@playwright/test";
import { storage } from "../support/probes";
import { mean, meanAndError, report } from "./figures";
import type { Lab } from "./lab";
import { fullestStore, longestBattle, longestGomoku } from "./stores";

/** Notes the time from the start of navigation to the end of the first frame with the app's board. */
function timeStart(): void {
  const started = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-cell]") || document.querySelector("#frame")) return;
      observer.disconnect();
      requestAnimationFrame(() =>
        setTimeout(() => {
          resolve(performance.now());
        }),
      );
    });
    observer.observe(document, { subtree: true, childList: true });
  });
  Object.assign(window, { started });
}

async function restart(page: Page): Promise<number> {
  await page.reload();
  return page.evaluate(() => Reflect.get(window, "started") as Promise<number>);
}

export async function measureStartUp(lab: Lab): Promise<void> {
  const stores = {
    empty: {},
    "full of Battleship": fullestStore(longestBattle, false),
    "full of Gomoku": fullestStore(longestGomoku, false),
    "that, and every custom board": fullestStore(longestGomoku, true),
  };
  const devices = [];
  for (const [name, saves] of Object.entries(stores)) {
    const page = await lab.visit("tic-tac-toe", { storage: saves, probe: timeStart });
    const kept = await storage(page);
    if (Object.keys(kept).length !== Object.keys(saves).length) {
      throw new Error(`The app did not take the store as sound: ${Object.keys(kept).join(", ")}`);
    }
    await restart(page);
    devices.push({ name, page, bytes: Object.values(kept).join("").length, times: [] as number[] });
  }
  for (let round = 0; round < lab.samples(20); round++) {
    for (const { page, times } of devices) times.push(await restart(page));
  }
  const empty = devices[0]?.times ?? [];
  for (const { name, page, bytes, times } of devices) {
    await page.close();
    const subject = `${name}, ${(bytes / 1000).toFixed(0)} KB`;
    const extra = times.map((time, round) => time - (empty[round] ?? NaN));
    if (times === empty) report(subject, `${meanAndError(times)} ms over ${times.length} starts`);
    else report(subject, `${meanAndError(extra)} ms more`, mean(extra) <= 100);
  }
}
