import type { Page } from "@playwright/test";
import { Random } from "../monkey/random";
import { encode, upTo } from "../monkey/record";
import { table } from "../support/saves";
import { meanAndError, megabytes, ms, report } from "./figures";
import { playGames, type Lab } from "./lab";
import { longestHunt } from "./stores";
import { workerMemory } from "./thinking";

/** Opens a review, and times its first grade and its last. The coach's worker starts cold. */
function timeGrading(page: Page, code: string) {
  return page.evaluate(
    (code) =>
      new Promise<{ first: number; last: number; shots: number }>((resolve) => {
        const opened = performance.now();
        let first: number | undefined;
        new MutationObserver(() => {
          const now = performance.now() - opened;
          if (document.querySelector(".findings progress:not([value='0'])")) first ??= now;
          if (!document.querySelector(".findings .tile")) return;
          const shots = document.querySelectorAll(".move-list li").length;
          resolve({ first: first ?? now, last: now, shots });
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
        location.hash = `#/review/${code}`;
      }),
    code,
  );
}

async function gamesOfClever(lab: Lab, count: number): Promise<string[]> {
  const storage = table("battleship", "battleship", ["clever", "hopeless"]);
  const page = await lab.visit("battleship", { storage, isHurried: true });
  await page.getByRole("button", { name: "Resume" }).click();
  await playGames(page, count);
  const saved = await page.evaluate(() => localStorage.getItem("quadrille:results") ?? "");
  await page.close();
  const { data } = JSON.parse(saved) as { data: { recent: { game: string }[] } };
  return data.recent.map(({ game }) => game);
}

export async function measureReview(lab: Lab): Promise<void> {
  const [random, count] = [new Random(1), lab.samples(5)];
  const kinds = {
    "Clever's shots": await gamesOfClever(lab, count),
    "100 random shots": upTo(count).map(() => encode(longestHunt(random))),
  };
  for (const [kind, codes] of Object.entries(kinds)) {
    const runs = [];
    for (const code of codes) {
      const page = await lab.visit("tic-tac-toe", {});
      runs.push({ ...(await timeGrading(page, code)), memory: await workerMemory(page) });
      await page.close();
    }
    const slowest = Math.max(...runs.map(({ last }) => last));
    const figures = [
      `slowest ${ms(slowest)}`,
      `mean ${meanAndError(runs.map(({ last }) => last))} ms`,
      `first grade ${meanAndError(runs.map(({ first }) => first))} ms`,
      `${meanAndError(runs.map(({ shots }) => shots))} shots`,
      `worker ${megabytes(Math.max(...runs.map(({ memory }) => memory)))}`,
    ];
    report(`${kind}, ${runs.length} games`, figures.join(", "), slowest < 3000);
  }
}
