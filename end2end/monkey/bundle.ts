import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import * as games from "../support/games";

/** A script that puts a module of this folder, with those it imports, at `window[entry]`. */
export function bundle(entry: string): string {
  // That module reads files, so the page gets only its values.
  const listed = "../support/games";
  const modules = new Map([[listed, `modules["${listed}"] = ${JSON.stringify(games)};`]]);
  const add = (name: string) => {
    if (modules.has(name)) return;
    const source = readFileSync(path.join(import.meta.dirname, `${name}.ts`), "utf8");
    const options = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2023 };
    const script = ts.transpile(source, options);
    for (const [, needed = ""] of script.matchAll(/require\("(\..+?)"\)/g)) add(needed);
    modules.set(name, `((exports) => { ${script} })(modules["${name}"] = {});`);
  };
  add(`./${entry}`);
  return `{
    const modules = {}, require = (name) => modules[name];
    ${[...modules.values()].join("\n")}
    window.${entry} = require("./${entry}");
  }`;
}
