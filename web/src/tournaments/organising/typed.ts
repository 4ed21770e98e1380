// Reads what an organiser types or pastes. The text of an error is for them to read.
import type { BoardResult } from "../../protocol/messages";

const SPELLINGS: [BoardResult, RegExp][] = [
  ["1-0", /^1(-0)?$/],
  ["0-1", /^0(-1)?$/],
  ["1/2-1/2", /^(=|draw|(½|1\/2|0?[.,]5)(-(½|1\/2|0?[.,]5))?)$/],
  ["+/-", /^\+[/-]?-$/],
  ["-/+", /^-[/-]?\+$/],
  ["-/-", /^-[/-]?-$/],
  ["void", /^void$/],
];

/** Such as "3 1-0". A result of one sign is White's score. */
export function boardResultIn(line: string) {
  const [, board, rest = ""] = /^(\d{1,5})[.:]?\s+(.+)$/.exec(line.trim()) ?? [];
  const spelling = rest
    .toLowerCase()
    .replace(/[–—−:]/g, "-")
    .replace(/\s/g, "");
  const result = SPELLINGS.find(([, pattern]) => pattern.test(spelling))?.[0];
  if (!result) throw new Error("Type a board’s number, a space, and 1-0, =, 0-1, +/-, -/+, -/- or void.");
  return { board: Number(board), result };
}

/** A name, and perhaps a rating after it, as typed or as copied from a spreadsheet. */
export function entrantIn(line: string) {
  const tidy = line
    .replace(/\s+/g, " ")
    .replace(/[ ,;]+$/, "")
    .trim();
  const [, name = tidy, rating] = /^(.+?)[ ,;]+(\d{3,4})$/.exec(tidy) ?? [];
  return { name, rating: rating ? Number(rating) : undefined };
}
