// How a tournament's values read to a person.
import { counted } from "../core/words";
import type {
  Attendance,
  BoardResult,
  RoundResult,
  TournamentFormat,
  TournamentSummary,
  TournamentTerms,
} from "../protocol/messages";
import type { Variants } from "../variants/variants";

export const FORMATS: Record<TournamentFormat, string> = {
  swiss: "Swiss",
  arena: "Arena",
  round_robin: "Round robin",
  double_round_robin: "Double round robin",
};

export const ABSENCES: Record<Attendance, string | undefined> = {
  present: undefined,
  paused: "paused",
  no_show: "no-show",
  withdrawn: "withdrawn",
};

export const BOARD_RESULTS: Record<BoardResult, { sign: string; words: string }> = {
  "1-0": { sign: "1–0", words: "White wins" },
  "1/2-1/2": { sign: "½–½", words: "Draw" },
  "0-1": { sign: "0–1", words: "Black wins" },
  "+/-": { sign: "+/−", words: "Black forfeits" },
  "-/+": { sign: "−/+", words: "White forfeits" },
  "-/-": { sign: "−/−", words: "Both forfeit" },
  void: { sign: "void", words: "Void" },
};

export const ROUND_RESULTS: Record<RoundResult, { sign: string; words: string }> = {
  "1": { sign: "1", words: "win" },
  "=": { sign: "½", words: "draw" },
  "0": { sign: "0", words: "loss" },
  "+": { sign: "+", words: "win by forfeit" },
  "-": { sign: "−", words: "forfeit" },
  U: { sign: "bye", words: "bye" },
  F: { sign: "1 bye", words: "full-point bye" },
  H: { sign: "½ bye", words: "half-point bye" },
  Z: { sign: "·", words: "absent" },
  "*": { sign: "…", words: "being played" },
};

/** Such as "Swiss · 5 rounds · 5+3 · Blitz · Rated". */
export function describeTerms(terms: TournamentTerms, variants: Variants) {
  const length = terms.minutes ? `${terms.minutes} min` : terms.rounds && counted(terms.rounds, "round");
  return [FORMATS[terms.format], length, variants.describe(terms), terms.over_the_board && "Over the board"]
    .filter(Boolean)
    .join(" · ");
}

export function describeStatus({ status, round, rounds, terms }: TournamentSummary) {
  const which = `Round ${round} of ${rounds}`;
  return {
    entering: "Open for entries",
    paired: `${which} is paired`,
    playing: terms.format === "arena" ? "Under way" : `${which} is being played`,
    between_rounds: `${which} is over`,
    stuck: "No legal pairing is left",
    finished: "Finished",
  }[status];
}

/** The round that a start would begin. */
export const nextRound = ({ status, round }: TournamentSummary) => (status === "paired" ? round : round + 1);

/** Precedes the time until a summary's `due_ms`. */
export function describeDue(summary: TournamentSummary) {
  if (summary.terms.format !== "arena") return `Round ${nextRound(summary)} starts in`;
  return summary.status === "playing" ? "Ends in" : "Starts in";
}
