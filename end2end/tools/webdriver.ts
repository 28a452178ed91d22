// The few WebDriver commands that the browser check needs. Playwright drives only its own builds
// of Firefox and WebKit; this drives the ones that people use.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../support/server";

export interface Driver {
  command: (port: number) => [string, ...string[]];
  capabilities: object;
}

/** Tries until `attempt` gives something truthy, for a minute at most. */
export async function until<T>(what: string, attempt: () => Promise<T>): Promise<NonNullable<T>> {
  let cause: unknown;
  const end = Date.now() + 60_000;
  while (Date.now() < end) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

async function send<T>(method: string, url: string, body?: object): Promise<T> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${url}: ${JSON.stringify(value)}`);
  return value;
}

export class Browser {
  private constructor(
    private readonly session: string,
    readonly version: string,
  ) {}

  static async start({ command, capabilities }: Driver): Promise<Browser> {
    const spare = await serve({});
    await spare.close();
    const [program, ...args] = command(Number(new URL(spare.origin).port));
    // In a process group of its own, so that the browser and its display end with it.
    const child = spawn(program, args, { stdio: "ignore", detached: true });
    process.once("exit", () => {
      if (child.pid && child.exitCode === null && !child.signalCode) process.kill(-child.pid);
    });
    child.unref();
    await until(`${program} to start`, () => send("GET", `${spare.origin}/status`));
    const started = await send<{ sessionId: string; capabilities: { browserVersion: string } }>(
      "POST",
      `${spare.origin}/session`,
      { capabilities: { alwaysMatch: capabilities } },
    );
    const session = `${spare.origin}/session/${started.sessionId}`;
    return new Browser(session, started.capabilities.browserVersion);
  }

  private post<T>(command: string, body: object = {}): Promise<T> {
    return send("POST", `${this.session}/${command}`, body);
  }

  async go(url: string) {
    await this.post("url", { url });
  }

  /** Not WebDriver's own refresh, which in Firefox is a forced one that skips the offline copy. */
  async reload() {
    await this.evaluate("void ((window.leaving = true), setTimeout(() => location.reload()))");
    await until("a reload", () =>
      this.evaluate("!window.leaving && document.readyState === 'complete'"),
    );
  }

  async resize(width: number, height: number) {
    await this.post("window/rect", { width, height });
  }

  evaluate<T>(expression: string): Promise<T> {
    return this.post("execute/sync", { script: `return ${expression}`, args: [] });
  }

  /** A real click, which a browser requires before it plays sound. */
  async click(xpath: string) {
    const found = await until(xpath, () =>
      this.post<Record<string, string>>("element", { using: "xpath", value: xpath }),
    );
    await this.post(`element/${Object.values(found).join()}/click`);
  }

  async screenshot(): Promise<Buffer> {
    // WebKit gives whatever it last painted, so let it catch up and let pen strokes finish.
    await sleep(1500);
    return Buffer.from(await send<string>("GET", `${this.session}/screenshot`), "base64");
  }

  async quit() {
    await send("DELETE", this.session);
  }
}
