// How the protocol's values read to a person.
import type { Color, Reason, TimeControl } from "../protocol/messages";

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const opposite = (color: Color): Color => (color === "white" ? "black" : "white");
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const signed = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);
/** Options for a `Choice`, each under its own name. */
export const named = <const T extends string>(values: T[]) =>
  values.map((value) => [value, capitalized(value)] as const);
export const dateText = (ms: number) => new Date(ms).toLocaleDateString(undefined, { dateStyle: "medium" });
export const timeText = (ms: number) =>
  new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
/** "1–0" or "½–½". */
export const scoreText = (result: string) => result.replaceAll("1/2", "½").replaceAll("-", "–");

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

/** The days a move of a pace such as "3d". */
export const daysOf = (pace: string) => (/^\d+d$/.test(pace) ? parseInt(pace) : undefined);

/** The fields of a request that a pace stands for. */
export const timingOf = (pace: string) => ({ clock: clockOf(pace), days: daysOf(pace) });

export function speedOf(clock: TimeControl) {
  const seconds = (clock.initial_ms + 40 * clock.increment_ms) / 1000;
  if (seconds < 180) return "Bullet";
  if (seconds < 480) return "Blitz";
  return seconds < 1500 ? "Rapid" : "Classical";
}

/** Whether every client knows the variant, so that a game in it comes with no `rules`. */
export const isKnownToAll = (variant: string) => variant === "standard" || variant === "chess960";

export interface Kind {
  clock?: TimeControl;
  days?: number;
  variant?: string;
  /** The variant's. */
  title?: string;
  rated?: boolean;
}

/** Such as "5+3 · Blitz · Chess960 · Rated". `Variants.describe` supplies the title. */
export function describeKind(kind: Kind) {
  const clockless = kind.days ? `${counted(kind.days, "day")} a move` : "Untimed";
  const parts = kind.clock ? [paceOf(kind.clock), speedOf(kind.clock)] : [clockless];
  if (kind.variant && kind.variant !== "standard") parts.push(kind.title ?? capitalized(kind.variant));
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
  variant_end: "by the variant's rule",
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

/** A wait, to the precision that matters: "45 s", "4:59", "3 h 20 min" or "2 days 5 h". */
export function spanText(ms: number) {
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.ceil(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (seconds <= 60) return `${seconds} s`;
  if (seconds < 3600) return clockText(seconds * 1000);
  if (hours < 24) return `${hours} h ${minutes % 60} min`;
  return `${counted(Math.floor(hours / 24), "day")}${hours % 24 ? ` ${hours % 24} h` : ""}`;
}
