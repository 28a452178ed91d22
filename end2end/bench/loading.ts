// A newcomer's visit to each real page, on a slow phone.

import { PHONE } from "../support/game-page";
import { GAMES } from "../support/games";
import { mean, meanAndError, report } from "./figures";
import type { Lab } from "./lab";

const BYTES_A_SECOND = 1_600_000 / 8;
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};
const AIMS = { paint: 1300, running: 3000, runningWithChunks: 3500, requests: 20 };

interface Times {
  paint: number;
  running: number;
}

/** The app runs from the end of the first frame in which it has drawn all of its page. */
function timeLoading(): void {
  const times = { paint: NaN, running: NaN };
  new PerformanceObserver((list) => {
    times.paint = list.getEntries().at(-1)?.startTime ?? NaN;
  }).observe({ type: "largest-contentful-paint", buffered: true });
  const observer = new MutationObserver(() => {
    if (!document.querySelector("main") || document.querySelector("#frame, .loading")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (times.running = performance.now())));
  });
  observer.observe(document, { subtree: true, childList: true });
  Object.assign(window, { times });
}

const isRunning = () => (Reflect.get(window, "times") as Times).running > 0;

async function firstVisit(lab: Lab, route: string) {
  const page = await lab.newDevice({ options: PHONE, probe: timeLoading });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  let bytes = 0;
  session.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  lab.host.requests.length = 0;

  await page.goto(lab.realPage(route));
  await page.waitForFunction(isRunning, undefined, { polling: 500 });
  await page.waitForLoadState("networkidle");
  const times = await page.evaluate<Times>("times");
  await page.close();
  return { ...times, requests: lab.host.requests.length, bytes };
}

export async function measureLoading(lab: Lab): Promise<void> {
  for (const route of ["", ...GAMES]) {
    const runs = [];
    while (runs.length < lab.samples(3)) runs.push(await firstVisit(lab, route));
    const [paint, running] = [runs.map((run) => run.paint), runs.map((run) => run.running)];
    const requests = Math.max(...runs.map((run) => run.requests));
    const figures = [
      `largest paint ${meanAndError(paint)} ms`,
      `app runs ${meanAndError(running)} ms`,
      `${requests} requests`,
      `${(mean(runs.map((run) => run.bytes)) / 1000).toFixed(0)} KB`,
    ];
    const limit = ["", "tic-tac-toe"].includes(route) ? AIMS.running : AIMS.runningWithChunks;
    const isMet = mean(paint) <= AIMS.paint && mean(running) <= limit && requests <= AIMS.requests;
    report(`${route || "home"}, ${runs.length} runs`, figures.join(", "), isMet);
  }
}
