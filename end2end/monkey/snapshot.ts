// The page and its storage, taken in at one instant.

export interface CellSnapshot {
  name: string;
  state: string[];
  label: string;
  isDrawnOn: boolean;
  isPlayable: boolean;
  isHinted: boolean;
}

export interface GridSnapshot {
  isReady: boolean;
  cells: CellSnapshot[];
  /** The ships drawn under the cells. */
  hulls: string[];
}

export interface Control {
  /** Its place among the elements that match `CONTROLS`. */
  index: number;
  tag: string;
  name: string;
  options: string[];
  /** What a field holds. */
  value?: string;
}

export interface Snapshot {
  /** The route, as it would stand after a `#`. */
  hash: string;
  /** Whether the path gives the route. */
  isRealPage: boolean;
  storage: Record<string, string | undefined>;
  grids: Record<string, GridSnapshot | undefined>;
  /** The value of each counter and dropdown, by its label. */
  fields: Record<string, string | undefined>;
  /** Those that are on show and enabled. */
  controls: Control[];
  hasSheet: boolean;
  /** The name of every button, even one that is covered or disabled. */
  buttons: string[];
  /** The seats that are lit as having to act. */
  awaited: boolean[];
  clocks: number;
  /** A room's standings, cell by cell. */
  standings: string[][];
  /** Each figure of a puzzle's panel, by its label. */
  tiles: Record<string, string | undefined>;
  /** How many moves an analysis lists, and whether it draws any that are only foreseen. */
  variations: { moves: number; foresees: boolean };
  /** "Lesson 2 of 8", and the name of the part that is open. */
  lesson: { place?: string; part?: string };
  /** "3 won, 1 tied, 0 lost", after a bot's run. */
  botEndings?: string;
  /** What the seat line calls the players. */
  seats: string[];
  reviewLinks: string[];
  title?: string;
  headline?: string;
  result?: string;
  curtain?: string;
  stepper?: string;
  /** Whether a review's mistake is being tried again, and if so whether it has been bettered. */
  secondTry?: "open" | "settled";
  /** The seat whose shots a review follows. */
  shooter?: number;
  notice?: string;
}

export const CONTROLS =
  "button, summary, select, a[href]:not([hreflang], [target]), input[type=checkbox], input[type=text]:read-write, textarea";

/** A route after the `#` outranks the path, which may start with a language's folder. */
function routeHere(): string {
  const path = location.href.slice(document.documentElement.dataset.root?.length);
  return location.hash || `#/${/^(?:\w\w(?:-\w{4})?\/)?([\w-]*)/.exec(path)?.[1] ?? ""}`;
}

export function takeSnapshot(): Snapshot {
  const all = (selector: string, root: ParentNode = document) => [
    ...root.querySelectorAll<HTMLElement>(selector),
  ];
  const text = (selector: string) => all(selector)[0]?.textContent;
  const nameOf = (element: HTMLElement) =>
    element.ariaLabel ?? ((element as HTMLInputElement).labels?.[0] ?? element).textContent.trim();
  const valueOf = (field: HTMLElement) => (field as HTMLInputElement).value;
  const grid = (root: HTMLElement): GridSnapshot => ({
    isReady: root.ariaReadOnly === "false",
    cells: all("[data-cell]", root).map((cell) => ({
      name: cell.dataset.cell ?? "",
      state: cell.dataset.state?.split(" ") ?? [],
      label: cell.ariaLabel ?? "",
      isDrawnOn: cell.querySelector("svg") !== null,
      isPlayable: !cell.matches(".barred, .closed, .aimed, .clear, .dot, .box"),
      isHinted: cell.classList.contains("hint"),
    })),
    hulls: all(".ship:not(.preview)", root.closest(".board") ?? root).map(
      (hull) => /ship-([\w-]+)/.exec(hull.classList.value)?.[1] ?? "",
    ),
  });
  const [sheet] = all("dialog[open]");
  const controls = all(CONTROLS).flatMap((element, index) => {
    const isCovered = sheet !== undefined && !sheet.contains(element);
    if (isCovered || !element.checkVisibility() || element.matches(":disabled")) return [];
    const options = all("option", element).map((option) => option.textContent);
    const value = element.matches("[type=text], textarea") ? valueOf(element) : undefined;
    return [{ index, tag: element.localName, name: nameOf(element), options, value }];
  });
  const isTryingAgain = /^Mistake \d+ of/.test(text(".verdict .badge") ?? "");
  const secondTry = text(".verdict button") === "Solution" ? "open" : "settled";
  return {
    hash: routeHere(),
    isRealPage: location.hash === "",
    storage: Object.fromEntries(Object.entries(localStorage)),
    grids: Object.fromEntries(all("[role=grid]").map((root) => [nameOf(root), grid(root)])),
    fields: Object.fromEntries(
      all("output, select").map((field) => [nameOf(field), valueOf(field)]),
    ),
    controls,
    hasSheet: sheet !== undefined,
    buttons: all("button").map(nameOf),
    awaited: all(".plate").map((plate) => plate.classList.contains("to-move")),
    clocks: all("[role=timer]").length,
    standings: all(".standings tbody tr").map((row) =>
      all("td, th bdi", row).map((cell) => cell.textContent),
    ),
    tiles: Object.fromEntries(
      all(".puzzle .tile").map((tile) =>
        all(".tile-label, strong", tile).map((it) => it.textContent),
      ),
    ) as Snapshot["tiles"],
    variations: { moves: all(".move-tree button").length, foresees: all(".foreseen").length > 0 },
    lesson: {
      place: text(".lesson-bar .way-back"),
      part: all(".lesson-parts [aria-current]").map(nameOf)[0],
    },
    botEndings: text(".bot-score p"),
    seats: all(".plate :is(p.name, .name > span)").map((name) => name.textContent),
    reviewLinks: all("a[href*='#/review/']").map((link) => (link as HTMLAnchorElement).hash),
    title: text("h1"),
    headline: text(".turn-line .turn"),
    result: all("[data-result]")[0]?.dataset.result,
    curtain: all(".curtain")[0]?.ariaLabel ?? undefined,
    stepper: text(".stepper p"),
    secondTry: isTryingAgain ? secondTry : undefined,
    shooter: document.querySelector<HTMLSelectElement>("#shots-by")?.selectedIndex,
    notice: text("[data-notice]"),
  };
}
