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
  const built = (stem: "app" | "worker", extension: "js" | "wasm") =>
    readFileSync(path.join(dist, codeFile(dist, stem, extension)));
  const page = readFileSync(path.join(repository, "index.html"), "utf8");
  const trunkOutput = {
    "index.html": page.replace(/<link\s+data-trunk[^>]*>/g, ""),
    "quadrille.js": built("app", "js"),
    "quadrille_bg.wasm": Buffer.concat([built("app", "wasm"), MARK]),
    // The bindings alone, without the lines that the hook put around them.
    "quadrille-worker.js": built("worker", "js")
      .toString()
      .replace(/^const WASM.*|wasm_bindgen\(\{ module_or_path: WASM[^]*/g, ""),
    "quadrille-worker_bg.wasm": Buffer.concat([built("worker", "wasm"), MARK]),
  };
  cpSync(path.join(repository, "public"), folder, { recursive: true });
  for (const [name, contents] of Object.entries(trunkOutput)) {
    writeFileSync(path.join(folder, name), contents);
  }
  const env = { TRUNK_STAGING_DIR: folder, TRUNK_SOURCE_DIR: repository, TRUNK_PROFILE: profile };
  execFileSync("cargo", ["run", "--quiet", "--package", "quadrille-site", "--", "finish"], {
    cwd: repository,
    env: { ...process.env, ...env },
  });
  return folder;
}
