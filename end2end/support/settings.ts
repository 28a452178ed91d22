// What the environment may change about a run.

import { existsSync } from "node:fs";
import path from "node:path";

export const repository = path.resolve(import.meta.dirname, "../..");
/** The built site under test. A relative QUADRILLE_DIST is taken from the repository's root. */
export const dist = path.resolve(repository, process.env.QUADRILLE_DIST ?? "dist");
/** A build of an earlier release, which only the check of upgrades needs. */
export const oldDist = process.env.QUADRILLE_OLD_DIST;
export const port = Number(process.env.QUADRILLE_PORT ?? 4173);
/** Tests run under a sub-path, where an absolute address in the site would break. */
export const subPath = "/games/quadrille/";
export const baseURL = `http://127.0.0.1:${port}${subPath}`;

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

const DISABLED_FEATURES = [
  // Each test's window would load the address bar's own pages, which cost more than ours.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's, so it repeats what keeps the browser steady and off the network.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

/** For `chromium.launch`. With no browser named or on PATH, Playwright uses its own. */
export const launchOptions = {
  args: [
    `--disable-features=${DISABLED_FEATURES.join(",")}`,
    // Whatever a page asks for, the browser finds nothing beyond this machine.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  ],
  executablePath:
    process.env.QUADRILLE_CHROMIUM ?? findOnPath("chromium", "chromium-browser", "google-chrome"),
};

/** The same browser without its own window code, if it is there, runs the tests a quarter sooner. */
export const leanLaunchOptions = {
  ...launchOptions,
  executablePath: findOnPath("chromium-headless-shell") ?? launchOptions.executablePath,
};
