import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import type { Browser, BrowserContext, BrowserContextOptions } from "playwright-core";
import type { Fields } from "../../src/protocol/messages";
import { PHONE, STILL, launchBrowser } from "./browser";
import { Peer } from "./peer";
import { Server } from "./server";
import { Terminal } from "./terminal";
import { PATIENCE_MS, until } from "./until";
import { Visitor } from "./visitor";

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

/** A server of its own, and whoever a test brings to it. */
export class Scene {
  /** Exceptions, console errors (which include breaches of the security policy) and requests to other sites. */
  readonly faults: string[] = [];
  private readonly cleanUps: (() => unknown)[] = [];

  constructor(
    readonly server: Server,
    private readonly folder: string,
  ) {}

  async visitor(options: BrowserContextOptions = PHONE, host = "127.0.0.1") {
    const context = await (await (browser ??= launchBrowser())).newContext(options);
    this.cleanUps.push(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);
    return this.tab(context, `http://${host}:${this.server.port}`, !!options.hasTouch);
  }

  secondTab(visitor: Visitor) {
    return this.tab(visitor.page.context(), visitor.origin, false);
  }

  async peer(name: string, token?: string) {
    const peer = new Peer(this.server.port);
    this.cleanUps.push(() => peer.leave());
    const variants = ["house", "crazyhouse", "atomic", "antichess", "king_of_the_hill", "three_check"];
    peer.token = (await peer.ask("hello", { protocol: 1, name, token, correspondence: true, variants })).token;
    return peer;
  }

  async member(name: string) {
    const peer = await this.peer(name);
    peer.token = (await peer.ask("register", { name, password: "correct horse" })).token;
    return peer;
  }

  /** Has the operator make an account an organiser, and returns a connection of theirs that knows it. */
  async organiser(name: string) {
    const { token } = await this.member(name);
    this.server.command("organiser", name);
    await until("the server to hear of it", async () =>
      (await this.peer(name, token)).ask("acts", {}).catch(() => false),
    );
    return this.peer(name, token);
  }

  /** Has the operator import a spreadsheet, and returns what was printed. */
  async importPlayers(csv: string) {
    const file = path.join(this.folder, "members.csv");
    await writeFile(file, csv);
    return this.server.command("import-players", file);
  }

  /** A browser in which that player is logged in. */
  async visitorAs({ token }: Peer, options: BrowserContextOptions = STILL) {
    const localStorage = [{ name: "chess.token", value: JSON.stringify(token) }];
    const origins = [{ origin: `http://${this.server.address}`, localStorage }];
    return this.visitor({ ...options, storageState: { cookies: [], origins } });
  }

  terminal(...options: string[]) {
    const terminal = new Terminal(this.folder, [this.server.address, ...options]);
    this.cleanUps.push(() => terminal.close());
    return terminal;
  }

  /** Types these lines in text mode over ssh, always with the same key, and returns what was printed. */
  async ssh(lines: string, ...command: string[]) {
    const key = path.join(this.folder, "key");
    if (!existsSync(key)) execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", key]);
    const options = ["IdentitiesOnly=yes", "StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null"];
    const words = ["-F", "/dev/null", "-i", key, ...options.map((option) => `-o${option}`), `-p${this.server.port}`];
    const run = promisify(execFile)("ssh", [...words, "friend@127.0.0.1", ...command], { timeout: 4 * PATIENCE_MS });
    run.child.stdin?.end(lines);
    return (await run).stdout;
  }

  /** A visitor who has followed bob's link. Bob is Black unless the options say otherwise. */
  async game(options: Fields<"create"> = {}, device: BrowserContextOptions = PHONE) {
    const [bob, visitor] = await Promise.all([this.peer("bob"), this.visitor(device)]);
    const { game } = await bob.ask("create", { color: "black", ...options });
    await visitor.open(`/g/${game}`);
    await visitor.status(/move/);
    return { bob, visitor, game };
  }

  async close() {
    for (const cleanUp of this.cleanUps) await cleanUp();
  }

  private async tab(context: BrowserContext, origin: string, hasTouch: boolean) {
    const page = await context.newPage();
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("console", (message) => {
      // The browser itself reports each attempt to reach a server that a test has taken away.
      const isOutage = /^WebSocket connection to .* failed: .*net::ERR_/.test(message.text());
      if (message.type() === "error" && !isOutage) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith("http") && url.host !== new URL(origin).host) this.faults.push(`Loaded ${url.href}`);
    });
    return new Visitor(page, origin, hasTouch);
  }
}

/** A test in Chromium, which also fails on any fault in any of its pages. */
export function scenario(name: string, body: (scene: Scene) => Promise<void>, serverOptions?: string[]) {
  test(name, async () => {
    const folder = await mkdtemp(path.join(tmpdir(), "chess-web-"));
    const scene = new Scene(new Server(path.join(folder, "server"), serverOptions), folder);
    try {
      await scene.server.start();
      await body(scene);
    } finally {
      await scene.close();
      await scene.server.kill();
      await rm(folder, { recursive: true });
      if (scene.faults.length > 0) console.error(scene.faults);
    }
    assert.deepEqual(scene.faults, []);
  });
}
