import { existsSync } from "node:fs";
import path from "node:path";
import { serve } from "./server";
import { dist, port, subPath } from "./settings";

/** Serves the built site at `baseURL`, and returns the way to stop. */
export default async function serveDist(): Promise<() => Promise<void>> {
  if (!existsSync(path.join(dist, "index.html"))) {
    throw new Error(`There is no site in ${dist}. Run scripts/build first.`);
  }
  const host = await serve({ [subPath]: dist }, port).catch((cause: unknown) => {
    throw new Error(`Cannot serve on port ${port}. Set QUADRILLE_PORT to a free one.`, { cause });
  });
  return () => host.close();
}
