// Random steps on every page. scripts/check monkey makes a longer run.

import { keepCompany } from "../monkey/company";
import { Monkey } from "../monkey/monkey";
import { test } from "../support/distant";
import { PHONE } from "../support/game-page";

const firstSeed = Number(process.env.QUADRILLE_MONKEY_SEED ?? 1);
const steps = Number(process.env.QUADRILLE_MONKEY_STEPS ?? 0);
const VISIT = 1000;
/** A long run is cut into visits, each with its own seed, so that a failure is quick to repeat. */
const visits = steps
  ? Array.from({ length: Math.ceil(steps / VISIT) }, (_, index) => ({
      seed: firstSeed + index,
      length: Math.min(VISIT, steps - index * VISIT),
    }))
  : [
      { seed: 2, length: 130 },
      { seed: 5, length: 40 },
    ];

for (const { seed, length } of visits) {
  const [isPhone, hasCompany] = [seed % 2 === 0, seed % 5 === 0];
  const title = `${length} steps ${hasCompany ? "in company" : "alone"} on a ${isPhone ? "phone" : "desktop"}`;

  test(`the page agrees with the record after each of ${title}, seed ${seed}`, async ({
    addRelay,
    newDevice,
  }, info) => {
    test.setTimeout(60_000 + 1000 * length);
    if (hasCompany) await addRelay();
    const arrive = async (own: number) => {
      const { page } = await newDevice(isPhone ? PHONE : {});
      return new Monkey(page, own, isPhone).arrive("./#/tic-tac-toe");
    };
    // The short run has time for one distant game, which needs no third device.
    const seeds = hasCompany ? [seed, -seed, ...(steps ? [seed + 2 ** 30] : [])] : [seed];
    const monkeys = await Promise.all(seeds.map(arrive));
    try {
      await (hasCompany ? keepCompany(monkeys, seed, length) : monkeys[0]?.take(length));
    } catch (fault) {
      throw new Error(`${String(fault)}\nTo repeat: scripts/check monkey ${length} ${seed}`);
    } finally {
      for (const { progress } of steps ? monkeys : []) {
        await info.attach("counts", { body: Buffer.from(JSON.stringify(progress.counts)) });
      }
    }
  });
}
