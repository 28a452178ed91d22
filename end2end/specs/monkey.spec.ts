// Random steps on every page. scripts/check monkey makes a longer run.

import { runMonkey } from "../monkey/monkey";
import { PHONE } from "../support/game-page";
import { test } from "../support/test";

const steps = Number(process.env.QUADRILLE_MONKEY_STEPS ?? 300);
const firstSeed = Number(process.env.QUADRILLE_MONKEY_SEED ?? 1);
const isLongRun = process.env.QUADRILLE_MONKEY_STEPS !== undefined;
/** A long run is cut into visits, each with its own seed, so that a failure is quick to repeat. */
const visit = isLongRun ? 1000 : steps / 2;

for (let taken = 0, seed = firstSeed; taken < steps; taken += visit, seed++) {
  const [length, isPhone] = [Math.min(visit, steps - taken), seed % 2 === 0];

  test.describe(isPhone ? "on a phone" : "on a desktop", () => {
    test.use({ ...(isPhone ? PHONE : {}), contextOptions: { reducedMotion: "reduce" } });

    test(`the page agrees with the record after each of ${length} steps, seed ${seed}`, async ({
      page,
    }) => {
      test.setTimeout(60_000 + 1000 * length);
      const counts = await runMonkey(page, seed, length, isPhone);
      if (isLongRun) console.log(JSON.stringify(counts, Object.keys(counts).sort()));
    });
  });
}
