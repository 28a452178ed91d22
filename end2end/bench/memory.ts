import type { Page } from "@playwright/test";
import { table } from "../support/saves";
import { report } from "./figures";
import { playGames, type Lab } from "./lab";
import { workerMemory } from "./thinking";

function watchWasm(): void {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    if (!("wasmMemory" in window))
      Object.assign(window, { wasmMemory: made.instance.exports.memory });
    return made;
  };
}

async function weigh(page: Page): Promise<Record<string, number>> {
  // Lets the last game's sounds and animations end.
  await page.waitForTimeout(2000);
  const session = await page.context().newCDPSession(page);
  // The second collection takes what the first one's finalisers let go.
  await session.send("HeapProfiler.collectGarbage");
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  await session.detach();
  const wasm = await page.evaluate(
    () => (Reflect.get(window, "wasmMemory") as WebAssembly.Memory).buffer.byteLength,
  );
  const worker = await workerMemory(page);
  return {
    "all memory, KB": (usedSize + wasm + worker) / 1000,
    "JS heap after collection, KB": usedSize / 1000,
    "the page's wasm memory, KB": wasm / 1000,
    "the worker's wasm memory, KB": worker / 1000,
    "DOM nodes, attached or not": nodes,
    "event listeners": jsEventListeners,
  };
}

export async function measureMemory(lab: Lab): Promise<void> {
  // Two Clevers always draw, so every weighing finds a board with as much on it.
  const storage = table("tic-tac-toe", "tic-tac-toe", ["clever", "clever"]);
  const page = await lab.visit("tic-tac-toe", { storage, isHurried: true, probe: watchWasm });
  await page.getByRole("button", { name: "Resume" }).click();
  // The list of results fills up at 200 games, between the first weighing and the second.
  const stops = [100, 300, 1000].map((games) => lab.samples(games));
  const weights: Record<string, number>[] = [];
  for (const [index, games] of stops.entries()) {
    await playGames(page, games - (stops[index - 1] ?? 0));
    weights.push(await weigh(page));
  }
  await page.close();
  report("after this many games", stops.join(", "));
  for (const name of Object.keys(weights[0] ?? {})) {
    const series = weights.map((weight) => weight[name] ?? NaN);
    const growth = 100 * ((series.at(-1) ?? NaN) / (series[0] ?? NaN) - 1);
    const figures = series.map((value) => value.toFixed(0)).join(", ");
    report(name, `${figures} (${growth < 0 ? "" : "+"}${growth.toFixed(1)}%)`, growth <= 10);
  }
}
