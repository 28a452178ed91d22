// A second version of the site, for testing upgrades.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { dist, repository } from "./settings";

const IN_APP_FOLDER = { js: "quadrille.js", wasm: "quadrille_bg.wasm" };

function entry(site: string, stem: string, ending = ""): string {
  const name = readdirSync(site).find((name) => name.startsWith(stem) && name.endsWith(ending));
  if (!name) throw new Error(`${site} has no ${stem}-*${ending}`);
  return name;
}

/** The path in a build of a script or wasm, such as `worker-0123456789abcdef.js`. */
export function codeFile(site: string, stem: "app" | "worker", extension: "js" | "wasm"): string {
  if (stem === "app") return `${entry(site, stem)}/${IN_APP_FOLDER[extension]}`;
  return entry(site, stem, `.${extension}`);
}

/** A custom section named "next": still valid wasm, but other bytes. */
const MARK = Buffer.from([0, 5, 4, ...Buffer.from("next")]);

/**
 * Returns the folder of a build in which the app and the worker both differ from dist's.
 *
 * Compiling again takes minutes, so this lays out in `folder` what Trunk would hand over after a
 * change to the Rust, and runs the real build hook on it.
 */
export function buildNextVersion(folder: string, profile: "release" | "debug"): string {
  const text = (name: string) => readFileSync(path.join(dist, name), "utf8");
  const marked = (name: string) => Buffer.concat([readFileSync(path.join(dist, name)), MARK]);
  const write = (name: string, contents: string | Buffer) => {
    writeFileSync(path.join(folder, name), contents);
  };
  cpSync(path.join(repository, "public"), folder, { recursive: true });
  const page = readFileSync(path.join(repository, "index.html"), "utf8");
  write("index.html", page.replace(/<link\s+data-trunk[^>]*>/g, ""));

  cpSync(path.join(dist, entry(dist, "app")), folder, { recursive: true });
  write("quadrille_bg.wasm", marked(codeFile(dist, "app", "wasm")));

  write("quadrille-worker_bg.wasm", marked(codeFile(dist, "worker", "wasm")));
  cpSync(path.join(repository, "crates/engine/weights"), path.join(folder, "weights"), {
    recursive: true,
  });
  const addedByHook = /^const WASM.*|function reportToPage[^]*/g;
  write("quadrille-worker.js", text(codeFile(dist, "worker", "js")).replace(addedByHook, ""));

  const env = { TRUNK_STAGING_DIR: folder, TRUNK_SOURCE_DIR: repository, TRUNK_PROFILE: profile };
  execFileSync("cargo", ["site", "finish"], {
    cwd: repository,
    env: { ...process.env, ...env },
  });
  return folder;
}

/**
 * The release that a run's workers share: the first to ask builds it, and the others wait. To test
 * against a wholly separate build instead, name it in QUADRILLE_NEXT_DIST.
 */
export async function sharedNextVersion(outputDir: string): Promise<string> {
  const named = process.env.QUADRILLE_NEXT_DIST;
  if (named) return path.resolve(repository, named);
  const work = path.join(outputDir, "next");
  const [site, ended] = [path.join(work, "site"), path.join(work, "ended")];
  mkdirSync(outputDir, { recursive: true });
  const isFirst = mkdirSync(work, { recursive: true }) !== undefined;
  if (isFirst) {
    try {
      buildNextVersion(site, "release");
    } finally {
      writeFileSync(ended, "");
    }
  }
  while (!existsSync(ended)) await sleep(100);
  if (!existsSync(path.join(site, "sw.js"))) throw new Error("The next version was not built.");
  return site;
}
