// For jobs of many requests, which may meet the server's limit on them.
import { isRefusal } from "./connection";

const MAX_WAITS = 10;

/** Asks again each second while the answer is `rate_limited`, though not for ever. */
export async function patiently<T>(ask: () => Promise<T>) {
  for (let waits = 0; ; waits++) {
    try {
      return await ask();
    } catch (error) {
      if (!isRefusal(error, "rate_limited") || waits === MAX_WAITS) throw error;
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

/** Every part of a reply that comes in parts, each of which says where the next begins. */
export async function allParts<Part extends { next?: unknown }>(ask: (from: Part["next"]) => Promise<Part>) {
  const parts: Part[] = [];
  do parts.push(await patiently(() => ask(parts.at(-1)?.next)));
  while (parts.at(-1)?.next !== undefined);
  return parts;
}
