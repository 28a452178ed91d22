// Monkeys on several devices, who meet in distant games and rooms and take turns at random.

import { setTimeout } from "node:timers/promises";
import { GAMES } from "../support/games";
import type { Monkey } from "./monkey";
import { Random } from "./random";

const STEPS_PER_MEETING = 125;
const QUIET_TIMEOUT_MS = 20_000;
const LINK = /#\/(friend\/[\w-]+|room)\/\w{50,}/;

/** Waits until those who show the same game or standings agree. Gives whether any two do. */
async function agree(monkeys: Monkey[], mover: Monkey): Promise<boolean> {
  const deadline = Date.now() + QUIET_TIMEOUT_MS;
  for (
    let stale = monkeys.filter((it) => it !== mover && it.sight), ms = 5;
    ;
    ms = Math.min(2 * ms, 500)
  ) {
    await Promise.all(stale.map((monkey) => monkey.take(0)));
    const peers = (monkey: Monkey) =>
      monkeys.filter((it) => it !== monkey && it.sight && it.sight.of === monkey.sight?.of);
    stale = monkeys.filter((one) => peers(one).some((it) => it.sight?.look !== one.sight?.look));
    if (stale.length === 0) return monkeys.some((monkey) => peers(monkey).length > 0);
    if (Date.now() > deadline) {
      const accounts = stale.map((it) => `${it.sight?.look ?? ""}\n${it.trail()}`);
      throw new Error(["The devices do not come to agree.", ...accounts].join("\n\n"));
    }
    await setTimeout(ms);
  }
}

async function meet(monkeys: Monkey[], hash: string, steps: number, random: Random): Promise<void> {
  const [host] = monkeys;
  if (!host) return;
  let left = steps;
  // The host chooses the terms, and is sent back whenever it strays from them.
  for (let wasAtTerms = false; left > 0; left--) {
    host.progress.meeting = { hash, tips: [] };
    await host.take(1);
    const link = LINK.exec(host.page.url())?.[0];
    if (link && wasAtTerms) {
      [hash, left] = [link, left - 1];
      break;
    }
    wasAtTerms = host.page.url().endsWith(hash);
  }
  while (left > 0) {
    // One that shows no game has yet to join, or has strayed.
    const mover =
      random.weighted(
        monkeys.map((it) => [it, it.sight?.isAwaited ? 8 : it.sight ? 1 : 3] as const),
      ) ?? host;
    const others = monkeys.filter((it) => it !== mover);
    mover.progress.meeting = { hash, tips: others.flatMap(({ sight }) => sight?.ships ?? []) };
    const burst = Math.min(left, mover.sight?.isAwaited ? 1 : 1 + random.below(4));
    await mover.take(burst);
    left -= burst;
    // Now and then the next acts before it has heard, so that acts cross.
    if (random.chance(0.85) && (await agree(monkeys, mover))) {
      const { counts } = mover.progress;
      counts["check: devices agree"] = (counts["check: devices agree"] ?? 0) + 1;
    }
  }
}

export async function keepCompany(monkeys: Monkey[], seed: number, steps: number): Promise<void> {
  const random = new Random(seed);
  for (
    let [left, isRoom] = [steps, seed % 4 === 0];
    left > 0;
    left -= STEPS_PER_MEETING, isRoom = !isRoom
  ) {
    const game = random.pick(["battleship", "battleship", "tic-tac-toe", ...GAMES]) ?? "";
    // A third person in a distant game can only watch.
    const present = random.shuffled(monkeys).slice(0, isRoom || random.chance(0.3) ? 3 : 2);
    for (const monkey of monkeys) monkey.sight = undefined;
    const hash = `#/${isRoom ? "room" : "invite"}/${game}`;
    await meet(present, hash, Math.min(left, STEPS_PER_MEETING), random);
  }
}
