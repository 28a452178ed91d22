import path from "node:path";
import sharp from "sharp";
import { GAMES } from "../support/games";
import { expect, open, playOneRound, test } from "../support/hosted";
import { dist } from "../support/settings";

test.use({ serviceWorkers: "allow" });

test("under any folder the games play, quietly and from that folder", async ({
  page,
  context,
  host,
}) => {
  const requests: string[] = [];
  const messages: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  context.on("console", (message) => messages.push(message.text()));
  for (const [folder, games] of [
    ["/~some%20one/a.b/", GAMES],
    ["/", ["gomoku"]],
  ] as const) {
    host.folders[folder] = dist;
    const site = host.origin + folder;
    await open(page, site);
    for (const game of games) await playOneRound(page, game, site);
    expect(requests.length).toBeGreaterThan(4);
    expect(requests.splice(0).filter((url) => !url.startsWith(site))).toEqual([]);
    await page.evaluate(() => {
      localStorage.clear();
    });
  }
  expect(messages).toEqual([]);
});

test("the policy allows no inline script, eval or other origin", async ({ page, allowError }) => {
  allowError(/Content Security Policy/);
  await open(page, "./");
  const policy = await page.locator("[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'none';");
  expect(policy).toMatch(/script-src 'self' 'wasm-unsafe-eval'( 'sha256-[\w+/=]+'){2};/);
  const sockets = "connect-src 'self' wss: ws://127.0.0.1:* ws://localhost:*;";
  expect(policy).toContain(sockets);
  expect(policy?.replace(sockets, "")).not.toMatch(/\*|https?:|wss?:/);

  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => {
          resolve(event.blockedURI);
        });
        const script = document.createElement("script");
        document.body.append(Object.assign(script, { text: "document.title = 'ran'" }));
      }),
  );
  expect(refused).toBe("inline");
  await expect(page).not.toHaveTitle("ran");
});

test("the browser accepts the manifest, whose icons have their stated sizes", async ({
  page,
  context,
  request,
  baseURL,
}) => {
  await open(page, "./");
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Quadrille", startUrl: baseURL, scope: baseURL });

  expect(manifest.shortcuts?.map(({ url }) => url)).toEqual(
    GAMES.map((game) => `${baseURL ?? ""}#/${game}`),
  );

  const { display, icons } = (await (await request.get("manifest.json")).json()) as {
    display: string;
    icons: { src: string; sizes: string; purpose?: string }[];
  };
  expect(display).toBe("standalone");
  expect(icons.map((icon) => `${icon.sizes} ${icon.purpose ?? "any"}`)).toEqual([
    "192x192 any",
    "512x512 any",
    "512x512 maskable",
  ]);
  const link = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  const apple = link?.replace(baseURL ?? "", "");
  for (const { src, sizes } of [...icons, { src: apple ?? "", sizes: "180x180" }]) {
    const { width, height } = await sharp(path.join(dist, src)).metadata();
    expect(`${width}x${height}`, src).toBe(sizes);
  }
});

test.describe("a link previewer, which runs no script,", () => {
  test.use({ javaScriptEnabled: false });

  test("finds each page's own title, description and picture", async ({ page }) => {
    const tag = async (name: string) =>
      (await page.locator(`meta[property="og:${name}"]`).getAttribute("content")) ?? "";
    const seen = new Set<string>();
    for (const game of ["home", ...GAMES]) {
      for (const language of ["", "ja/"]) {
        await page.goto(`./${language}${game === "home" ? "" : `${game}/`}`);
        for (const words of [await tag("title"), await tag("description")]) {
          expect(seen).not.toContain(words);
          seen.add(words);
        }
      }
      const picture = `previews/${game}.png`;
      expect(await tag("image")).toContain(picture);
      const { width, height } = await sharp(path.join(dist, picture)).metadata();
      expect([await tag("image:width"), await tag("image:height")].map(Number)).toEqual([
        width,
        height,
      ]);
    }
  });
});

test("each page has one description, of its own", async ({ page }) => {
  const seen: string[] = [];
  const description = page.locator("meta[name=description]");
  for (const address of ["", ...GAMES]) {
    await open(page, `./#/${address}`);
    await expect(description).not.toHaveAttribute("content", seen.at(-1) ?? "");
    await expect(description).toHaveCount(1);
    seen.push((await description.getAttribute("content")) ?? "");
  }
  expect(new Set(seen).size).toBe(GAMES.length + 1);
});
