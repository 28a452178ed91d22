// Who may see which fleet, judged only from what was pressed and what each tab then showed.

/** One tab at one instant. A layout is the cells of a fleet's ships, as text. */
export interface TabView {
  isAtTable: boolean;
  hasTwoPeople: boolean;
  isCurtained: boolean;
  /** The number of the player whose waters are on show. */
  seat?: number;
  /** What the player's own grid at the table shows, if that includes a ship afloat. */
  layout?: string;
  showsEnemyShips: boolean;
  /** What the grids show that no curtain guards: those of other pages, and of a finished game. */
  openLayouts: string[];
  /** Sentences anywhere in the page that say where a ship lies. */
  placements: string[];
}

/** What the person at a tab has earned since the device last changed hands. */
interface Holder {
  seat?: number;
  layouts: Set<string>;
}

/** A fleet with one ship moved still gives most of it away. */
function isMuchLike(layout: string, other: string): boolean {
  return layout.split(" ").filter((cell) => other.split(" ").includes(cell)).length >= 12;
}

export class Secrecy {
  /** The owner of each layout that has been at a table of two people. */
  private readonly owners = new Map<string, number | undefined>();
  private readonly layoutsSpokenOf = new Map<string, string>();
  private readonly holders = new Map<number, Holder>();
  /** Layouts from games against the computer. Each is a secret only while it is in use again. */
  private readonly known = new Set<string>();

  constructor(earlier: string) {
    this.known.add(earlier);
  }

  changeHands(tab: number): void {
    this.holders.delete(tab);
  }

  identify(tab: number, seat: number): void {
    this.holders.set(tab, { seat, layouts: new Set() });
  }

  /** The person at the tab has just arranged what it shows, or asked for it with `Last fleet`. */
  place(tab: number, { layout, placements, seat }: TabView, isOwnWork: boolean): void {
    if (layout === undefined || (!isOwnWork && this.owners.has(layout))) return;
    if (this.holder(tab).seat !== seat) this.holder(tab).seat = undefined;
    this.owners.delete(layout);
    this.holder(tab).layouts.add(layout);
    for (const sentence of placements) this.layoutsSpokenOf.set(sentence, layout);
  }

  /** Says what the tab gives away, if anything. `inUse` are the layouts hidden from a friend. */
  leak(tab: number, view: TabView, inUse: string[]): string | undefined {
    const open = view.openLayouts.find((layout) => inUse.some((used) => isMuchLike(layout, used)));
    if (open) return `it shows ${open} to anyone`;
    if (view.isCurtained) this.changeHands(tab);
    if (view.showsEnemyShips) return "the enemy's ships are on show";
    const spoken = view.placements.find((sentence) => {
      const layout = this.layoutsSpokenOf.get(sentence);
      return layout !== undefined && this.owners.has(layout) && !this.maySee(tab, layout);
    });
    if (spoken) return `it says "${spoken}"`;

    const { layout, hasTwoPeople, seat } = view;
    if (layout === undefined) return;
    const isKnown = this.known.has(layout) && !inUse.includes(layout);
    const isSecret = !isKnown && (hasTwoPeople || this.owners.has(layout));
    if (isSecret && !this.maySee(tab, layout, seat)) return `it shows ${layout}`;

    this.holder(tab).layouts.add(layout);
    // An owner who takes a fleet to a game against the computer has nobody to hide it from.
    if (!hasTwoPeople) {
      this.owners.delete(layout);
      this.known.add(layout);
    } else if (!this.owners.has(layout)) this.owners.set(layout, seat);
    return undefined;
  }

  private maySee(tab: number, layout: string, shownFor?: number): boolean {
    const { seat, layouts } = this.holder(tab);
    const owner = this.owners.get(layout) ?? shownFor;
    return layouts.has(layout) || (seat !== undefined && seat === owner);
  }

  private holder(tab: number): Holder {
    const holder = this.holders.get(tab) ?? { layouts: new Set<string>() };
    this.holders.set(tab, holder);
    return holder;
  }
}
