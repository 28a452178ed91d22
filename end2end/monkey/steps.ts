// The kinds of step. Most are taken inside the page, at a small part of the cost of real input.

/** The element at `index` among those that match. */
export interface Target {
  selector: string;
  index: number;
}

type Scripted =
  | { kind: "click"; target: Target }
  | { kind: "choose"; target: Target; option: string }
  | { kind: "language"; option: string }
  | { kind: "type"; target: Target; text: string }
  | { kind: "visit"; hash: string }
  | { kind: "history"; way: "back" | "forward" }
  | { kind: "wait" };

/** These need the browser's own mouse, finger or keyboard. */
export type RealInput =
  | { kind: "press"; target: Target; count: number }
  | { kind: "drag"; from: Target; to: Target }
  | { kind: "key"; key: string; target?: Target }
  | { kind: "open"; address: string }
  | { kind: "reload" };

export type Step = (Scripted | RealInput) & { description: string };

interface Navigation {
  currentEntry: { index: number };
  entries(): { sameDocument: boolean }[];
}

const find = ({ selector, index }: Target) =>
  document.querySelectorAll<HTMLElement>(selector)[index];

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

const LANGUAGES = ".language-switch select";

async function speak(language: string): Promise<void> {
  // A room closes the menu when a game begins.
  if (!document.querySelector(LANGUAGES)) {
    while (history.state === "sheet") await pause(5);
    document.querySelector<HTMLElement>(".masthead > button")?.click();
    await pause(5);
  }
  const select = document.querySelector<HTMLSelectElement>(LANGUAGES);
  const code = [...(select?.options ?? [])].find(({ text }) => text === language)?.value;
  if (!select || !code) throw new Error(`${language} is not on offer.`);
  select.value = code;
  select.dispatchEvent(new Event("change", { bubbles: true }));
  do await pause(5);
  while (document.documentElement.lang !== code);
}

/** Takes as much of a step as can be taken in the page, and gives what is left. */
export async function begin(step: Step): Promise<RealInput | undefined> {
  const element = "target" in step && step.target ? find(step.target) : undefined;
  if (step.kind !== "press") element?.focus({ preventScroll: true });
  switch (step.kind) {
    case "click":
      element?.click();
      break;
    case "choose":
      if (element instanceof HTMLSelectElement) element.value = step.option;
      element?.dispatchEvent(new Event("change", { bubbles: true }));
      break;
    case "language":
      // The checks read English, and then show whether the game came through untouched.
      await speak(step.option);
      await speak("English");
      break;
    case "type": {
      const field = element as HTMLInputElement | undefined;
      if (field) field.value = step.text;
      field?.dispatchEvent(new Event("input", { bubbles: true }));
      field?.form?.requestSubmit();
      break;
    }
    case "visit":
      location.hash = step.hash;
      break;
    case "history": {
      const navigation = Reflect.get(window, "navigation") as Navigation;
      const next = navigation.currentEntry.index + (step.way === "back" ? -1 : 1);
      // Leaving the document would end the walk.
      if (!navigation.entries()[next]?.sameDocument) break;
      history[step.way]();
      await new Promise((resolve) => {
        addEventListener("popstate", resolve, { once: true });
      });
      break;
    }
    case "wait":
      await pause(15);
      break;
    case "key": {
      // A script cannot close a dropdown's list.
      const opensList =
        document.activeElement?.matches("select") && /^(Enter|Space)$/.test(step.key);
      const setsLanguage =
        document.activeElement?.matches(`${LANGUAGES}, a[hreflang]`) && !step.key.endsWith("Tab");
      return opensList || setsLanguage ? undefined : step;
    }
    default:
      return step;
  }
  return undefined;
}
