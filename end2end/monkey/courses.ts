// The lessons of `courses/`, as far as the checks need them.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { repository } from "../support/settings";
import { cellName, cellNumber } from "./record";

export interface Lesson {
  slug: string;
  /** For each position, the marked cells at its start, each with the states that it may have. */
  tasks: Record<string, string[]>[];
}

const EITHER = ["x", "o"];
const MARKS: [RegExp, string[]][] = [
  [/X/, ["x"]],
  [/O/, ["o"]],
  [/[-|]/, EITHER],
  [/\*/, ["miss"]],
  [/[ABCSD]/, ["hit"]],
];

const field = (name: string, text: string) =>
  new RegExp(`^${name} = "+\\n?([^"]*)`, "m").exec(text)?.[1] ?? "";

function startOf(task: string): Lesson["tasks"][number] {
  const picture = field("(?:board|sea)", task);
  // Only a lattice's spaces and empty lines are cells.
  const rows = picture.includes("+")
    ? picture.split("\n")
    : picture.replaceAll(" ", "").split(/\n+/);
  const corner = cellNumber(field("corner", task) || "A1", 26);
  const drawn = rows.flatMap((row, down) =>
    Array.from(row).flatMap((mark, right) => {
      const states = MARKS.find(([pattern]) => pattern.test(mark))?.[1];
      return states ? [[cellName(corner + 26 * down + right, 26), states] as const] : [];
    }),
  );
  const moves = field("moves", task).match(/\w+/g) ?? [];
  return Object.fromEntries([...drawn, ...moves.map((cell) => [cell, EITHER] as const)]);
}

function lessonsIn(file: string): Lesson[] {
  const text = readFileSync(path.join(repository, "courses", file), "utf8");
  const [, ...lessons] = text.split("[[lesson]]");
  return lessons.map((lesson) => ({
    slug: field("slug", lesson),
    tasks: lesson.split("[[lesson.task]]").slice(1).map(startOf),
  }));
}

export const COURSES: Record<string, Lesson[] | undefined> = Object.fromEntries(
  readdirSync(path.join(repository, "courses"))
    .filter((file) => file.endsWith(".toml"))
    .map((file) => [path.parse(file).name, lessonsIn(file)]),
);
