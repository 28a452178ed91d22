// Who may see which fleet, judged only from what was pressed and what each tab then showed.

/** One tab at one instant. A layout is the cells of a fleet's ships, as text. */
export interface TabView {
  page: "battleship" | "challenge" | "other";
  hasTwoPeople: boolean;
  isCurtained: boolean;
  /** The number of the player whose waters are on show. */
  seat?: number;
  /** What the player's own grid shows, if that includes a ship afloat. */
  layout?: string;
  showsEnemyShips: boolean;
  /** Sentences anywhere in the page that say where a ship lies. */
  placements: string[];
}

/** What the person at a tab has earned since the device last changed hands. */
interface Holder {
  seat?: number;
  layouts: Set<string>;
}

export class Secrecy {
  /** The owner of each layout that has been at a table of two people. */
  private readonly owners = new Map<string, number | undefined>();
  private readonly layoutsSpokenOf = new Map<string, string>();
  /** Layouts that someone who could see them put on the challenge page, which keeps them. */
  private readonly challenges = new Set<string>();
  private readonly holders = new Map<number, Holder>();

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

  /** Says what the tab gives away, if anything. */
  leak(tab: number, view: TabView): string | undefined {
    if (view.isCurtained) this.changeHands(tab);
    if (view.showsEnemyShips) return "the enemy's ships are on show";
    const spoken = view.placements.find((sentence) => {
      const layout = this.layoutsSpokenOf.get(sentence);
      return layout !== undefined && this.owners.has(layout) && !this.maySee(tab, layout);
    });
    if (spoken) return `it says "${spoken}"`;

    const { layout, page, hasTwoPeople, seat } = view;
    if (layout === undefined || (page === "challenge" && this.challenges.has(layout))) return;
    const isSecret = hasTwoPeople || this.owners.has(layout);
    if (isSecret && !this.maySee(tab, layout, seat)) return `it shows ${layout}`;

    this.holder(tab).layouts.add(layout);
    if (page === "challenge") this.challenges.add(layout);
    // An owner who takes a fleet to a game against the computer has nobody to hide it from.
    else if (!hasTwoPeople) this.owners.delete(layout);
    else if (!this.owners.has(layout)) this.owners.set(layout, seat);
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
