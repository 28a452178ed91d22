import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import * as games from "../support/games";
import * as courses from "./courses";

/** A script that puts a module of this folder, with those it imports, at `window[entry]`. */
export function bundle(entry: string): string {
  // These read files, so the page gets only their values.
  const modules = new Map(
    Object.entries({ "../support/games": games, "./courses": courses }).map(([name, values]) => [
      name,
      `modules["${name}"] = ${JSON.stringify(values)};`,
    ]),
  );
  const add = (name: string) => {
    if (modules.has(name)) return;
    const source = readFileSync(path.join(import.meta.dirname, `${name}.ts`), "utf8");
    const options = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2023 };
    const script = ts.transpile(source, options);
    for (const [, needed = ""] of script.matchAll(/require\("(\..+?)"\)/g)) add(needed);
    modules.set(name, `((exports) => { ${script} })(modules["${name}"] = {});`);
  };
  add(`./${entry}`);
  return `if (window === top) {
    const modules = {}, require = (name) => modules[name];
    ${[...modules.values()].join("\n")}
    window.${entry} = require("./${entry}");
  }`;
}
