// Real relay programs, on loopback.

import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { connect, createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { repository } from "./settings";

/** `sloppy` is another program altogether, which also replays events that have been replaced. */
export type Manner = "plain" | "rate-limited" | "sign-in" | "sloppy";

const FLAGS = { plain: [], "rate-limited": ["--events-a-minute", "2"], "sign-in": ["--sign-in"] };

export class Relay {
  private running?: { program: ChildProcess; folder: string };

  private constructor(
    readonly manner: Manner,
    private readonly port: number,
  ) {}

  /** It has an address, but is down until it is started. */
  static async reserve(manner: Manner = "plain"): Promise<Relay> {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = server.address() as AddressInfo;
    await once(server.close(), "close");
    return new Relay(manner, port);
  }

  get address(): string {
    return `ws://127.0.0.1:${this.port}`;
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** It always starts empty. */
  async start(): Promise<this> {
    const folder = await mkdtemp(path.join(tmpdir(), "relay-"));
    const [command, options] = await this.command(folder);
    const program = spawn(command, options, { cwd: folder, stdio: "ignore" });
    await once(program, "spawn").catch((cause: unknown) => {
      throw new Error(`${command} is missing. Run this through scripts/test.`, { cause });
    });
    this.running = { program, folder };
    while (!(await this.isListening())) {
      if (program.exitCode !== null) throw new Error(`The ${this.manner} relay did not start.`);
      await setTimeout(50);
    }
    return this;
  }

  async stop(): Promise<void> {
    if (!this.running) return;
    const { program, folder } = this.running;
    this.running = undefined;
    if (program.kill("SIGKILL")) await once(program, "exit");
    await rm(folder, { recursive: true });
  }

  private async command(folder: string): Promise<[string, string[]]> {
    if (this.manner !== "sloppy") {
      const script = path.join(repository, "scripts/relays/local_relay.py");
      return ["nostr-python", [script, "--port", String(this.port), ...FLAGS[this.manner]]];
    }
    const settings = {
      storage: {
        "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3",
        validators: ["nostr_relay.validators.is_signed"],
      },
      gunicorn: { bind: `127.0.0.1:${this.port}` },
    };
    await writeFile(path.join(folder, "settings.yaml"), JSON.stringify(settings));
    return ["nostr-relay", ["--config", "settings.yaml", "serve", "--use-uvicorn"]];
  }

  private async isListening(): Promise<boolean> {
    const socket = connect(this.port, "127.0.0.1");
    const connected = once(socket, "connect").then(
      () => true,
      () => false,
    );
    return connected.finally(() => socket.destroy());
  }
}
