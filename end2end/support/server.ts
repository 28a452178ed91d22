// A plain static host on loopback: gzip, and no other help. It never serves the site's own list of
// relays, which are public.

import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

export interface Host {
  origin: string;
  /** The folder served at each path, such as `/` or `/games/`. Change it to deploy anew. */
  folders: Record<string, string>;
  /** The address to which each path has moved for good. */
  moves: Record<string, string>;
  /** Sent with every file, in place of the host's own header of that name. */
  headers: Record<string, string>;
  /** Whether a folder's address without its slash is redirected, or else answered as it is. */
  addsSlashes: boolean;
  /** What it gives as relays.json, if they are all on loopback. */
  relays: string[];
  /** The path of every request so far. */
  requests: string[];
  close(): Promise<void>;
}

/** Port 0 takes any free port. */
export async function serve(folders: Record<string, string>, port = 0): Promise<Host> {
  const requests: string[] = [];
  const moves: Host["moves"] = {};
  const headers: Host["headers"] = {};

  async function respond(request: IncomingMessage, response: ServerResponse) {
    const { pathname, search } = new URL(request.url ?? "/", "http://127.0.0.1");
    requests.push(pathname);
    const move = Object.entries(moves).find(([from]) => pathname.startsWith(from));
    if (move) {
      response.writeHead(301, { Location: pathname.replace(...move) }).end();
      return;
    }
    if (pathname.endsWith("/relays.json")) {
      const list = JSON.stringify(host.relays);
      if (host.relays.every(isOnLoopback)) response.writeHead(200, headers).end(list);
      else response.writeHead(403).end("Tests may use only relays on loopback.");
      return;
    }
    let file = locate(folders, pathname);
    if (file && (await stat(file).catch(() => undefined))?.isDirectory()) {
      if (!pathname.endsWith("/") && host.addsSlashes) {
        response.writeHead(301, { Location: `${pathname}/${search}` }).end();
        return;
      }
      file = path.join(file, "index.html");
    }
    const contents = file && (await readFile(file).catch(() => undefined));
    if (!file || !contents) {
      response.writeHead(404).end("Not found");
      return;
    }
    response.setHeader("Content-Type", TYPES[path.extname(file)] ?? "application/octet-stream");
    const gzip = request.headers["accept-encoding"]?.includes("gzip") && !file.endsWith(".png");
    if (gzip) response.setHeader("Content-Encoding", "gzip");
    response.writeHead(200, headers).end(gzip ? gzipped(file, contents) : contents);
  }

  const server = createServer((request, response) => void respond(request, response));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const host: Host = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    folders,
    moves,
    headers,
    addsSlashes: true,
    relays: [],
    requests,
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
  return host;
}

export function isOnLoopback(address: string): boolean {
  return new URL(address).hostname === "127.0.0.1";
}

/** `pathname` comes from a parsed URL, so it holds no `..`. The longest matching path wins. */
function locate(folders: Record<string, string>, pathname: string): string | undefined {
  const [match] = Object.entries(folders)
    .filter(([prefix]) => pathname.startsWith(prefix))
    .sort(([a], [b]) => b.length - a.length);
  return match && path.join(match[1], pathname.slice(match[0].length));
}

const compressed = new Map<string, { contents: Buffer; gzip: Buffer }>();

/** Remembered, so that timings of the site do not include compressing it. */
function gzipped(file: string, contents: Buffer): Buffer {
  const known = compressed.get(file);
  if (known?.contents.equals(contents)) return known.gzip;
  const gzip = gzipSync(contents);
  compressed.set(file, { contents, gzip });
  return gzip;
}
