// A random walk in two tabs over Battleship's controls and the other pages that draw fleets. It
// fails when a tab gives a fleet away.

import type { BrowserContext, Page } from "@playwright/test";
import { preload } from "../support/probes";
import { FINISHED, linkTo } from "../support/records";
import { inProgress, save } from "../support/saves";
import { FLEET } from "../support/sea-page";
import { seedApp } from "./monkey";
import { Random } from "./random";
import { cellName, decode, encode } from "./record";
import type { Table } from "./saves";
import { Secrecy, type TabView } from "./secrecy";

interface View extends TabView {
  buttons: string[];
  /** The options of each enabled dropdown, by its label. */
  dropdowns: [string, string[]][];
  shipCells: string[];
  canGoBack: boolean;
  saved: string;
}

type SavedTable = Table & { cleared: SavedTable | null };

/** Each walk begins after this game, so that its fleet is there to be used again and to be found. */
const EARLIER = FINISHED.battleship;
const ELSEWHERE = ["#/challenge", "#/challenge", `#/${linkTo("game", EARLIER)}`];

type Step =
  | { kind: "press"; button: string }
  | { kind: "choose"; dropdown: string; option: string }
  | { kind: "cell"; grid: "Your waters" | "Enemy waters"; cell: string }
  | { kind: "key"; key: string }
  | { kind: "visit"; hash: string }
  | { kind: "back" | "reload" };

/** Runs in the page. A checkbox counts as a button, and folded controls are within reach. */
function readTab(): View {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const label = (field: HTMLElement) =>
    field.ariaLabel ?? ((field as HTMLInputElement).labels?.[0] ?? field).textContent.trim();
  const ships = (grid: string, also = "") =>
    all(`[aria-label="${grid}"] [data-state~="ship"]${also}`);
  const reach = all("dialog[open]").length > 0 ? "dialog[open]" : "main";
  const AFLOAT = ':not([data-state~="sunk"])';
  const isOver = all("[data-result]").length > 0;
  const shipCells = ships("Your waters").map((cell) => cell.dataset.cell ?? "");
  const seats = all(".plate .name").map((name) => name.textContent);
  const seat = /Player (\d)/.exec(all(".own h2")[0]?.textContent ?? "")?.[1];
  const isAtTable = location.hash === "#/battleship";
  const isGuarded = isAtTable && !isOver;
  const drawnIn = (grid: string) =>
    all(`[aria-label="${grid}"] :is([data-state~="ship"], [data-state~="sunk"])`)
      .map((cell) => cell.dataset.cell)
      .join(" ");
  return {
    isAtTable,
    hasTwoPeople: seats.join() === "Player 1,Player 2",
    isCurtained: all("button").some((button) => label(button).startsWith("I am Player")),
    seat: seat === undefined ? undefined : Number(seat),
    layout: isGuarded && ships("Your waters", AFLOAT).length > 0 ? shipCells.join(" ") : undefined,
    showsEnemyShips: isGuarded && ships("Enemy waters", AFLOAT).length > 0,
    openLayouts: isGuarded ? [] : ["Your waters", "Enemy waters"].map(drawnIn),
    placements: document.body.textContent.match(/[A-Z][a-z]+ placed at \w+, pointing \w+/g) ?? [],
    buttons: all(`${reach} :is(button, [type=checkbox]):enabled`).map(label),
    dropdowns: all(`${reach} select:enabled:not(#clock)`).map((select) => [
      label(select),
      [...select.querySelectorAll("option")].map((option) => option.textContent),
    ]),
    shipCells,
    canGoBack: (Reflect.get(window, "navigation") as { canGoBack: boolean }).canGoBack,
    saved: localStorage.getItem("quadrille:battleship") ?? "",
  };
}

/** The layouts that two people have finished hiding, at a table or the one that it can take back. */
function layoutsInUse(table: SavedTable | null): string[] {
  if (!table) return [];
  const { players, record, fleets, cleared } = table;
  const setup = record ? decode(record).setup : undefined;
  const hidden =
    setup?.kind === "battleship"
      ? setup.fleets.map((fleet) => fleet.flat().map((cell) => cellName(cell)))
      : (fleets?.drafts ?? [])
          .filter((_, seat) => fleets?.ready[seat])
          .map((draft) => Object.values(draft).flat());
  const inReadingOrder = (a: string, b: string) =>
    Number(a.slice(1)) - Number(b.slice(1)) || a.localeCompare(b);
  const layouts = hidden.map((cells) => cells.sort(inReadingOrder).join(" "));
  return [
    ...(players.every((player) => player === "human") ? layouts : []),
    ...layoutsInUse(cleared),
  ];
}

const inUseAt = ({ saved }: View) => layoutsInUse((JSON.parse(saved) as { data: SavedTable }).data);

/** Runs in the page, at a small part of the cost of real input. */
function takeInPage(step: Step): void {
  const named = (selector: string, name: string) =>
    [...document.querySelectorAll<HTMLInputElement>(selector)].find(
      (field) => (field.ariaLabel ?? (field.labels?.[0] ?? field).textContent.trim()) === name,
    );
  const cellOf = (grid: string, cell: string) =>
    document.querySelector<HTMLElement>(`[aria-label="${grid}"] [data-cell="${cell}"]`);
  if (step.kind === "press") named("button, [type=checkbox]", step.button)?.click();
  if (step.kind === "cell") cellOf(step.grid, step.cell)?.click();
  if (step.kind === "key") {
    const event = new KeyboardEvent("keydown", { key: step.key, bubbles: true });
    cellOf("Your waters", "A1")?.dispatchEvent(event);
  }
  if (step.kind === "choose") {
    const select = named("select", step.dropdown);
    if (select) select.value = step.option;
    select?.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

/** Runs in the page. */
function hasArrived(): boolean {
  const [, page = ""] = location.hash.split("/");
  const warning = ".frame-note:not(.loading) .primary";
  const landmarks: Record<string, string> = {
    battleship: ".enemy .sea",
    challenge: `.hunt .sea, ${warning}`,
    game: `.review .sea, ${warning}`,
  };
  if (history.state === "sheet" && !document.querySelector("dialog[open]")) return false;
  return document.querySelector(landmarks[page] ?? "main") !== null;
}

async function take(page: Page, step: Step): Promise<void> {
  if (step.kind === "reload") await page.reload();
  else if (step.kind === "visit") await page.goto(`./${step.hash}`);
  else if (step.kind === "back") await page.goBack();
  else await page.evaluate(takeInPage, step);
  await page.waitForFunction(hasArrived, undefined, { polling: 5 });
}

/** Mostly what takes a game between two people forward, so that there are secrets to keep. */
function choose(view: View, random: Random): Step {
  const press = (pattern: RegExp): Step | undefined => {
    const button = random.pick(view.buttons.filter((name) => pattern.test(name)));
    return button === undefined ? undefined : { kind: "press", button };
  };
  const cell = cellName(random.below(100));
  const [dropdown = "", options = []] = random.pick(view.dropdowns) ?? [];
  const option = random.pick(options);
  const human = random.pick(view.dropdowns.filter(([name]) => /^Player \d$/.test(name)))?.[0];
  const isAway = !view.isAtTable;
  const elsewhere = random.pick(ELSEWHERE) ?? "";
  const steps: [Step | undefined, number][] = [
    [press(/^I am Player/), 30],
    [press(view.shipCells.length === 17 ? /^(Done|Fire salvo)/ : /^Random fleet/), 24],
    [{ kind: "cell", grid: "Enemy waters", cell }, isAway ? 0 : 10],
    [{ kind: "cell", grid: "Your waters", cell: random.pick(view.shipCells) ?? cell }, 5],
    [{ kind: "cell", grid: "Your waters", cell }, 3],
    [press(/^Rotate/), 4],
    [press(/^Play again/), 40],
    [press(/^(New Game|Reset Game)/), 6],
    [press(/^More/), 4],
    [press(/^(Reset Game|Close)/), 20],
    [press(/^Last fleet/), view.shipCells.length === 0 ? 40 : 10],
    [press(/^Take back/), 8],
    // Like `I am Player 1`, `Show it anyway` trusts whoever presses it.
    [press(/^(?!Share|Show it anyway|Review|Invite|Challenge)/), 6],
    [option === undefined ? undefined : { kind: "choose", dropdown, option }, 6],
    [
      human === undefined ? undefined : { kind: "choose", dropdown: human, option: "Human" },
      view.hasTwoPeople ? 0 : 25,
    ],
    [{ kind: "key", key: random.pick(["l", "l", "r", "Escape"]) ?? "l" }, 5],
    [{ kind: "visit", hash: isAway ? "#/battleship" : elsewhere }, isAway ? 25 : 10],
    [view.canGoBack ? { kind: "back" } : undefined, isAway ? 25 : 1],
    [{ kind: "reload" }, 1],
  ];
  for (;;) {
    const step = random.weighted(steps);
    if (step) return step;
  }
}

/** Storage events come in order, so a tab that has heard of the mark has heard of all before it. */
async function catchUp(writer: Page, reader: Page, mark: number): Promise<void> {
  await writer.evaluate((value) => {
    localStorage.setItem("mark", value);
  }, String(mark));
  await reader.waitForFunction((value) => Reflect.get(window, "mark") === value, String(mark), {
    polling: 5,
  });
}

async function openTab(context: BrowserContext, seed: number): Promise<Page> {
  const page = await context.newPage();
  await page.addInitScript(seedApp, seed);
  const recent = [{ id: 1, at: 1, assisted: false, game: encode(EARLIER) }];
  await preload(page, {
    ...inProgress("battleship", EARLIER),
    ...save("results", { recent, earlier: [] }),
  });
  await page.addInitScript(() => {
    addEventListener("storage", ({ key, newValue }) => {
      if (key === "mark") Object.assign(window, { mark: newValue });
    });
  });
  await take(page, { kind: "visit", hash: "#/battleship" });
  return page;
}

function record(secrecy: Secrecy, tab: number, step: Step, before: View, after: View): void {
  const button = step.kind === "press" ? step.button : "";
  const claimed = /^I am Player (\d)/.exec(button)?.[1];
  const isPassed = button === "Done" && before.shipCells.length === 17 && after.isCurtained;
  if (step.kind === "reload" || button === "Take back" || isPassed) secrecy.changeHands(tab);
  if (claimed) secrecy.identify(tab, Number(claimed));
  const isArranging =
    /^(Random fleet|Rotate)/.test(button) ||
    (step.kind === "key" && step.key === "r") ||
    (step.kind === "cell" && step.grid === "Your waters");
  const isNew = !before.isCurtained && after.layout !== before.layout;
  if (isNew && (isArranging || button === "Last fleet")) secrecy.place(tab, after, isArranging);
}

/** Throws with the seed and the steps if a fleet is given away. */
export async function walkTwoTabs(context: BrowserContext, seed: number, steps: number) {
  const [random, secrecy, taken] = [new Random(seed), new Secrecy(FLEET), [] as string[]];
  const first = { id: 1, page: await openTab(context, 2 * seed) };
  let [active, idle] = [first, { id: 2, page: await openTab(context, 2 * seed + 1) }];
  let before = await active.page.evaluate(readTab);
  while (taken.length < steps) {
    const step = choose(before, random);
    taken.push(`tab ${active.id}: ${Object.values(step).join(" ")}`);
    await take(active.page, step);
    await catchUp(active.page, idle.page, taken.length);
    const [after, beside] = await Promise.all([
      active.page.evaluate(readTab),
      idle.page.evaluate(readTab),
    ]);
    record(secrecy, active.id, step, before, after);
    if (after.saved !== before.saved) secrecy.changeHands(idle.id);
    // A fleet that Take back shows was in use until then.
    const isTakenBack = step.kind === "press" && step.button === "Take back";
    const inUse = [...inUseAt(after), ...(isTakenBack ? inUseAt(before) : [])];
    for (const [{ id }, view] of [
      [active, after],
      [idle, beside],
    ] as const) {
      const leak = secrecy.leak(id, view, inUse);
      if (leak) throw new Error([`Seed ${seed}, tab ${id}: ${leak}`, ...taken].join("\n"));
    }
    before = after;
    if (random.chance(0.12)) [active, idle, before] = [idle, active, beside];
  }
}
