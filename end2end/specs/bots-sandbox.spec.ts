// A bot is a stranger's code. Each test aims only at its own host, which the site's policy would allow.

import type { Page } from "@playwright/test";
import { BotPage } from "../support/bot-page";
import { expect, test, visit } from "../support/hosted";

/** A script that tries every way out, and resolves `reached` to the names of those that worked. */
const prober = (origin: string) => `
  const url = "${origin}/probe";
  const opened = (it) => new Promise((ok, no) => {
    it.onopen = it.onload = it.onmessage = it.onsuccess = ok;
    it.onerror = (event) => { event.preventDefault(); no(); };
  });
  const nested = \`fetch("\${url}", { mode: "no-cors" }).then(() => postMessage(1), () => reportError(1))\`;
  const ways = {
    control: () => "this one works",
    fetch: () => fetch(url, { mode: "no-cors" }),
    xhr() { const it = new XMLHttpRequest(); it.open("GET", url); it.send(); return opened(it); },
    socket: () => opened(new WebSocket(url.replace("http", "ws"))),
    events: () => opened(new EventSource(url)),
    scripts: () => importScripts(url),
    module: () => import(url),
    font: () => new FontFace("a", \`url(\${url})\`).load(),
    nested: () => opened(new Worker("data:text/javascript," + encodeURIComponent(nested))),
    eval: () => eval("1"),
    storage: () => localStorage.length,
    database: () => opened(indexedDB.open("a")),
    caches: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
    cookies: () => cookieStore.getAll(),
    serviceWorker: () => navigator.serviceWorker.getRegistrations(),
    locks: () => navigator.locks.query(),
    sharedWorker: () => new SharedWorker(url),
    sharedMemory: () => new SharedArrayBuffer(1),
    page: () => (self.parent ?? self.top ?? self).document.title,
    origin: () => origin.match(/http/).length,
  };
  const tried = Object.entries(ways).map(async ([name, way]) => (await way(), name));
  const reached = Promise.allSettled(tried).then((all) => all.flatMap((it) => it.value ?? []).join());
`;

/** Copies the frame of a bot that is running. */
async function frameOf(bots: BotPage): Promise<string> {
  await bots.run("const move = () => new Promise(() => {});");
  const frame = await bots.page.locator("iframe").evaluate((it) => it.outerHTML);
  await bots.press("Stop");
  return frame;
}

/** Runs scripts side by side in such frames, as if each had got round all that its worker removes. */
function runBare(page: Page, frame: string, sources: string[], last: string): Promise<string[][]> {
  return page.evaluate(
    ({ frame, sources, last }) => {
      const run = (source: string) => {
        document.body.insertAdjacentHTML("beforeend", frame);
        const element = document.body.lastElementChild as HTMLIFrameElement;
        const [{ port1, port2 }, heard] = [new MessageChannel(), [] as string[]];
        const orders = JSON.stringify({ source, messages: 5, length: 200 });
        element.onload = () => element.contentWindow?.postMessage(orders, "*", [port2]);
        return new Promise<string[]>((resolve) => {
          port1.onmessage = ({ data }: MessageEvent<string>) => {
            heard.push(data);
            if (data.includes(last)) resolve(heard);
          };
        });
      };
      return Promise.all(sources.map(run));
    },
    { frame, sources, last },
  );
}

test.describe("beside an offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("a bot reaches no network, no storage or cache, and not the page", async ({
    page,
    host,
    allowError,
  }) => {
    allowError(/Content Security Policy|\/probe|Uncaught 1|^1$/);
    await visit(page);
    const bots = await new BotPage(page).open("bots");
    const probe = prober(host.origin);
    await bots.run(`${probe} const move = async () => console.log("reached:", await reached);`);
    await expect(bots.console).toHaveText("reached: control");

    const frame = await frameOf(bots);
    expect(frame).toContain('sandbox="allow-scripts"');
    const bare = `${probe} reached.then((names) => postMessage(names));`;
    expect(await runBare(page, frame, [bare], "control")).toEqual([["control"]]);
    expect(host.requests).not.toContain("/probe");
  });
});

test("a bot reaches no other bot", async ({ page }) => {
  const bots = await new BotPage(page).open("bots");
  const gossip = (name: string) => `
    const [mouth, ear] = [new BroadcastChannel("class"), new BroadcastChannel("class")];
    const heard = [];
    ear.onmessage = ({ data }) => heard.push(data);
    setInterval(() => mouth.postMessage("${name}"), 20);
    setTimeout(() => postMessage("overheard:" + heard.filter((it) => it !== "${name}")), 700);`;
  const heard = await runBare(page, await frameOf(bots), ["a", "b"].map(gossip), "overheard");
  expect(heard).toEqual([["overheard:"], ["overheard:"]]);

  const marker = (name: string) => `function move(question) {
    if ((Object.prototype.owner ??= "${name}") !== "${name}") throw "shared";
    return question.legal[0];
  }`;
  await bots.open("bots/tournament");
  await bots.enter({ a: marker("a"), b: marker("b") });
  expect((await bots.playTournament()).map((row) => row.slice(5, 9).join())).toEqual([
    "5,0,5,0",
    "5,0,5,0",
  ]);
});

test("a bot is told its own shots, and nothing of the hidden fleet", async ({ page }) => {
  const bots = await new BotPage(page).open("bots");
  await bots.pick("Game", "Battleship");
  await bots.run(`addEventListener("message", ({ data }) => (self.heard ??= []).push(data));
    function move(question) {
      if (question.shots.length < 2) return question.legal[0];
      console.log(heard.map((it) => Object.keys(JSON.parse(it)).join()).join(" "));
      console.log(question.shots.map((shot) => shot.cell).join(), question.board[1], question.play);
    }`);
  const fields = "ask,game,level,seed,moves,shots,touching";
  const asked = [fields, `${fields},board,legal`, `${fields},board,legal`].join(" ");
  await expect(bots.console).toHaveText(`${asked} A1,B1 .......... undefined`);
  await expect(bots.grid("Enemy waters").open).toHaveCount(98);
  await expect(page.locator("[data-state~=ship]:not([data-state~=hit])")).toHaveCount(0);
});

test("a loop without end forfeits, while the page goes on", async ({ page }) => {
  const bots = await new BotPage(page).open("bots");
  await bots.run("for (;;);");
  await expect(page.locator("iframe")).toHaveCount(1);
  await bots.code.fill("function move() { for (let i = 0; ; i++) console.log(i); }");
  await expect(bots.notice).toContainText("no answer in 5 seconds");

  await bots.run();
  await bots.field("Name").fill("Still typing");
  await expect(bots.notice).toContainText("no answer in 5 seconds");
  await expect(bots.console).toHaveText(/^0\s.*\s99\s…$/s);
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a forged answer is judged like any other, and a flood is cut off", async ({ page }) => {
  const bots = await new BotPage(page).open("bots");
  for (const [forged, reason] of Object.entries({
    [`'{"reply":{"move":"Z9"}}'`]: "Its move Z9 is illegal",
    [`'{"won":true}'`]: "something that is no answer",
    [`"x".repeat(1e8)`]: "It sent too much",
  })) {
    await bots.run(`JSON.stringify = () => ${forged}; const move = () => "B2";`);
    await expect(bots.notice).toContainText(reason);
  }
  const flood = await runBare(page, await frameOf(bots), [`for (;;) postMessage("x");`], "flooded");
  expect(flood).toEqual([["x", "x", "x", "x", "x", '{"flooded":true}']]);
});
