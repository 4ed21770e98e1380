import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

/**
 * A relay on loopback that behaves like a distant line. Unlike Chromium's own throttling it charges for every round
 * trip, TCP's handshake included. All its connections share the bandwidth down; the little that goes up is only delayed.
 */
export async function slowLink(target: number, roundTripMs: number, bytesPerSecond: number) {
  let lineFreeAt = 0;
  const relay = createServer({ noDelay: true }, (browser) => {
    const server = connect({ port: target, host: "127.0.0.1", noDelay: true });
    const connectedAt = performance.now() + roundTripMs;
    const queues = { up: Promise.resolve(), down: Promise.resolve() };
    const deliver = (way: keyof typeof queues, sentAt: number, act: () => void) => {
      const due = new Promise((resume) => setTimeout(resume, sentAt + roundTripMs / 2 - performance.now()));
      queues[way] = Promise.all([queues[way], due]).then(act);
    };
    browser.on("data", (data) => deliver("up", Math.max(connectedAt, performance.now()), () => server.write(data)));
    server.on("data", (data) => {
      lineFreeAt = Math.max(lineFreeAt, performance.now()) + (1000 * data.length) / bytesPerSecond;
      deliver("down", lineFreeAt, () => browser.write(data));
    });
    server.on("close", () => deliver("down", lineFreeAt, () => browser.end()));
    browser.on("close", () => server.destroy());
    for (const socket of [browser, server]) socket.on("error", () => socket.destroy());
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  return (relay.address() as AddressInfo).port;
}
