// A second version of the site, for testing upgrades.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { dist, repository } from "./settings";

/** The name of a build's script or wasm, such as `worker-0123456789abcdef.js`. */
export function codeFile(site: string, stem: "app" | "worker", extension: "js" | "wasm"): string {
  const name = readdirSync(site).find((n) => n.startsWith(stem) && n.endsWith(`.${extension}`));
  if (!name) throw new Error(`${site} has no ${stem}-*.${extension}`);
  return name;
}

/** A custom section named "next": still valid wasm, but other bytes. */
const MARK = Buffer.from([0, 5, 4, ...Buffer.from("next")]);

/**
 * Returns the folder of a build in which the app and the worker both differ from dist's.
 *
 * Compiling again takes minutes, so this lays out in `folder` what Trunk would hand over after a
 * change to the Rust, and runs the real build hook on it. To test against a wholly separate build
 * instead, name it in QUADRILLE_NEXT_DIST.
 */
export function buildNextVersion(folder: string, profile: "release" | "debug"): string {
  if (process.env.QUADRILLE_NEXT_DIST && profile === "release") {
    return path.resolve(repository, process.env.QUADRILLE_NEXT_DIST);
  }
  const text = (name: string) => readFileSync(path.join(dist, name), "utf8");
  const marked = (name: string) => Buffer.concat([readFileSync(path.join(dist, name)), MARK]);
  const write = (name: string, contents: string | Buffer) => {
    writeFileSync(path.join(folder, name), contents);
  };
  cpSync(path.join(repository, "public"), folder, { recursive: true });
  const page = readFileSync(path.join(repository, "index.html"), "utf8");
  write("index.html", page.replace(/<link\s+data-trunk[^>]*>/g, ""));

  write("quadrille_bg.wasm", marked(codeFile(dist, "app", "wasm")));
  // The script names any part of the app that it fetches later.
  const script = text(codeFile(dist, "app", "js")).replace(/\w+-\w{16}\.wasm/g, (part) => {
    write(`next-${part}`, marked(part));
    return `next-${part}`;
  });
  write("quadrille.js", script);

  write("quadrille-worker_bg.wasm", marked(codeFile(dist, "worker", "wasm")));
  const addedByHook = /^const WASM.*|wasm_bindgen\(\{ module_or_path: WASM[^]*/g;
  write("quadrille-worker.js", text(codeFile(dist, "worker", "js")).replace(addedByHook, ""));

  const env = { TRUNK_STAGING_DIR: folder, TRUNK_SOURCE_DIR: repository, TRUNK_PROFILE: profile };
  execFileSync("cargo", ["run", "--quiet", "--package", "quadrille-site", "--", "finish"], {
    cwd: repository,
    env: { ...process.env, ...env },
  });
  return folder;
}
