// The benchmark behind scripts/bench site.

import { existsSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import path from "node:path";
import { dist } from "../support/settings";
import { measureDistant } from "./distant";
import { Lab } from "./lab";
import { measureLighthouse } from "./lighthouse";
import { measureLoading } from "./loading";
import { measureMemory } from "./memory";
import { measureOdds } from "./odds";
import { measureReview } from "./review";
import { measureSpeed } from "./speed";
import { measureStartUp } from "./start-up";
import { measureTaps } from "./tap";
import { measureThinking } from "./thinking";

const ROWS = new Map<string, [target: string, measure: (lab: Lab) => Promise<void>]>([
  [
    "loading",
    ["a slow phone: largest paint in 1.3 s, the app in 3 to 3.5 s, 20 requests", measureLoading],
  ],
  [
    "lighthouse",
    ["mobile: performance 90, the other categories 100, no layout shift", measureLighthouse],
  ],
  [
    "tap",
    ["tap to painted move, CPU slowed 4×: 1.2 times a frozen copy at the median", measureTaps],
  ],
  [
    "thinking",
    ["a shot in 300 ms, a move in 1 s, no page task over 50 ms, 64 MB", measureThinking],
  ],
  ["speed", ["the worker's positions a second, as a share of the arena's", measureSpeed]],
  [
    "distant",
    ["tap to the friend's screen by a loopback relay: 150 ms at the median", measureDistant],
  ],
  ["odds", ["Battleship's odds in 500 ms, with any fleet", measureOdds]],
  ["review", ["every shot of a Battleship game graded in 3 s", measureReview]],
  ["memory", ["after 1,000 games of tic-tac-toe, within 10% of after 100", measureMemory]],
  ["start-up", ["with the fullest store, within 100 ms of an empty one", measureStartUp]],
]);

const PARTS = [...ROWS].map(([name, [target]]) => `  ${name.padEnd(12)}${target}`).join("\n");

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

const given = process.argv.slice(2);
const names = given.filter((word) => word !== "--quick");
const rows = (names.length > 0 ? names : [...ROWS.keys()]).map(
  (name) =>
    [name, ROWS.get(name) ?? refuse(`There is no part called "${name}".\n\n${PARTS}`)] as const,
);
if (!existsSync(path.join(dist, "index.html"))) {
  refuse(`There is no site in ${dist}. Run scripts/build first.`);
}

const lab = await Lab.open(given.includes("--quick"));
try {
  console.log(`Chromium ${lab.browser.version()}, ${cpus().length} × ${cpus()[0]?.model ?? "CPU"}`);
  for (const [name, [target, measure]] of rows) {
    console.log(`\n${name}: ${target}`);
    const began = Date.now();
    await measure(lab);
    const seconds = ((Date.now() - began) / 1000).toFixed(0);
    console.log(`  (${seconds} s, load average ${loadavg()[0]?.toFixed(1) ?? "unknown"})`);
  }
} finally {
  await lab.close();
}
