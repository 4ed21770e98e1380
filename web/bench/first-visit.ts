// What a friend's first visit costs: a phone with an empty cache follows a link over a slow network, to a board on
// which it can move. Exits with 1 if any visit is over a budget.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Browser } from "playwright-core";
import { PHONE, launchBrowser } from "../tests/support/browser";
import { Peer } from "../tests/support/peer";
import { Server } from "../tests/support/server";
import { Visitor } from "../tests/support/visitor";
import { slowLink } from "./slow-link";

const VISITS = 7;
const BUDGET = { bytes: 150_000, ms: 2000 };
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Runs in the page. Resolves with the time of the first frame in which a piece can be picked up. */
const WHEN_PLAYABLE = `window.playable = new Promise((resolve) => {
  const look = () => document.querySelector("g-chess-board")?.shadowRoot.querySelector(".moveable")
    ? resolve(performance.now()) : requestAnimationFrame(look);
  look();
})`;

async function visit(browser: Browser, host: Peer, port: number, isThrottled: boolean) {
  const { game } = await host.ask("create", { color: "black" });
  const context = await browser.newContext(PHONE);
  const visitor = new Visitor(await context.newPage(), `http://127.0.0.1:${port}`, true);
  const devtools = await context.newCDPSession(visitor.page);
  let bytes = 0;
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  devtools.on("Network.webSocketFrameReceived", ({ response }) => (bytes += Buffer.byteLength(response.payloadData)));
  await devtools.send("Network.enable");
  if (isThrottled) await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await visitor.page.addInitScript(WHEN_PLAYABLE);

  await visitor.open(`/g/${game}`);
  const ms = await visitor.page.evaluate<number>("playable");
  await visitor.move("e2e4");
  await host.state(game, ({ ply }) => ply === 1);
  await context.close();
  return { bytes, ms };
}

async function report(name: string, measure: () => ReturnType<typeof visit>) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await measure());
  const bytes = Math.max(...visits.map((each) => each.bytes));
  const times = visits.map((each) => Math.round(each.ms)).sort((a, b) => a - b);
  const slowest = Math.max(...times);
  console.log(`${name}: ${(bytes / 1000).toFixed(1)} KB; median ${times[VISITS >> 1] ?? 0} ms, slowest ${slowest} ms`);
  if (bytes > BUDGET.bytes || slowest > BUDGET.ms) process.exitCode = 1;
}

const folder = await mkdtemp(path.join(tmpdir(), "chess-web-"));
const server = new Server(folder);
const browser = await launchBrowser();
try {
  await server.start();
  const host = new Peer(server.port);
  await host.ask("hello", { protocol: 1 });
  console.log(`${VISITS} first visits each way at 1.6 Mbit/s and 150 ms, in Chromium ${browser.version()}`);
  console.log(`Budget: ${BUDGET.bytes / 1000} KB and ${BUDGET.ms} ms`);
  await report("Chromium's throttling", () => visit(browser, host, server.port, true));
  const relay = await slowLink(server.port, NETWORK.latency, NETWORK.downloadThroughput);
  await report("A slow relay", () => visit(browser, host, relay, false));
} finally {
  await browser.close();
  await server.kill();
  await rm(folder, { recursive: true });
}
