import { counted } from "../core/words";

/** How many of a player's puzzles wait for them. */
export function dueText({ due, later }: { due: number; later: number }) {
  if (due > 0) return `${counted(due, "puzzle")} due`;
  return later > 0 ? `None due now, and ${later} to come back` : "Find the one good move.";
}
