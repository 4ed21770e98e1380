import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a machine that is busy compiling. Nothing waits it out unless it is about to fail. */
export const PATIENCE_MS = 20_000;

/** Asks again and again until the answer is truthy, and returns it. */
export async function until<T>(what: string | (() => string), ask: () => T | Promise<T>) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const answer: T = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${typeof what === "string" ? what : what()}`);
    await sleep(20);
  }
}
