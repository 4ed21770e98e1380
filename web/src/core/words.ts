// How the protocol's values read to a person.
import type { Color, Reason, TimeControl, Variant } from "../protocol/messages";

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const opposite = (color: Color): Color => (color === "white" ? "black" : "white");
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const signed = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);

/** "5+3", as the terminal client writes it, or "untimed". */
export function paceOf(clock: TimeControl | null | undefined) {
  return clock ? `${Number((clock.initial_ms / 60_000).toFixed(2))}+${clock.increment_ms / 1000}` : "untimed";
}

/** The reverse of `paceOf`. Anything but a time control is untimed. */
export function clockOf(pace: string): TimeControl | undefined {
  const parts = /^(\d*\.?\d+)\+(\d+)$/.exec(pace);
  if (!parts) return undefined;
  return { initial_ms: Math.round(Number(parts[1]) * 60_000), increment_ms: Number(parts[2]) * 1000 };
}

export function speedOf(clock: TimeControl) {
  const seconds = (clock.initial_ms + 40 * clock.increment_ms) / 1000;
  if (seconds < 180) return "Bullet";
  if (seconds < 480) return "Blitz";
  return seconds < 1500 ? "Rapid" : "Classical";
}

/** Such as "5+3 · Blitz · Chess960 · Rated". */
export function describeKind(kind: { clock?: TimeControl; variant?: Variant; rated?: boolean }) {
  const parts = kind.clock ? [paceOf(kind.clock), speedOf(kind.clock)] : ["Untimed"];
  if (kind.variant && kind.variant !== "standard") parts.push(capitalized(kind.variant));
  return [...parts, kind.rated ? "Rated" : "Casual"].join(" · ");
}

export function winnerOf(result: string): Color | undefined {
  if (result === "1-0") return "white";
  return result === "0-1" ? "black" : undefined;
}

const REASONS: Partial<Record<Reason, string>> = {
  timeout: "on time",
  fifty_moves: "by the fifty-move rule",
  threefold_repetition: "by repetition",
};

/** Completes "White wins" or "Draw". A reason from a later server still reads well enough. */
export const describeReason = (reason: Reason) => REASONS[reason] ?? `by ${reason.replaceAll("_", " ")}`;

/** "4:59", "1:00:00", and in the last ten seconds "0:09.4". */
export function clockText(ms: number) {
  const seconds = Math.floor(ms / 1000);
  const two = (count: number) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
  return `${minutes}:${two(seconds)}${ms < 10_000 ? `.${Math.floor((ms % 1000) / 100)}` : ""}`;
}
