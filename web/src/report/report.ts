import type { Fault } from "../board/marks";
import { numbered, turnOf } from "../board/position";
import type { Color, GameReport, ReplayPosition } from "../protocol/messages";

const FAULTS: Partial<Record<string, Fault>> = { "?!": "inaccuracy", "?": "mistake", "??": "blunder" };

/** A move of the game, and what the engine made of it. */
export interface JudgedMove {
  /** Of the position that it led to. */
  ply: number;
  color: Color;
  uci: string;
  /** Such as "12… Qh5??". */
  label: string;
  sign?: string;
  fault?: Fault;
  /** The engine's line in its place. */
  best: { uci: string; san: string }[];
  /** The mover's, in percent. */
  chances: { before: number; after: number };
}

/** "+0.35", "−1.20" or "mate in 3 for Black". */
export function scoreWords(score: string) {
  const mate = /^#(-?)(\d+)$/.exec(score);
  if (!mate) return score.replace("-", "−");
  const side = mate[1] ? "Black" : "White";
  return mate[2] === "0" ? `${side} has won` : `mate in ${mate[2] ?? ""} for ${side}`;
}

/** The server's report, joined to the game's moves and read for the player of some sides, or of none. */
export class Report {
  readonly moves: JudgedMove[];
  /** Those of the reader or, for an onlooker, of both sides. Inaccuracies count only if there is nothing worse. */
  readonly mistakes: JudgedMove[];

  constructor(
    readonly positions: ReplayPosition[],
    readonly judged: GameReport,
    seats: Color[],
  ) {
    this.moves = positions.flatMap((_, ply) => this.judge(ply) ?? []);
    const own = this.moves.filter(({ fault, color }) => fault && (seats.length === 0 || seats.includes(color)));
    const grave = own.filter(({ fault }) => fault !== "inaccuracy");
    this.mistakes = grave.length > 0 ? grave : own;
  }

  get lastPly() {
    return this.positions.length - 1;
  }

  get openingPly() {
    return this.mistakes[0]?.ply ?? this.lastPly;
  }

  moveAt(ply: number) {
    return this.moves[ply - 1];
  }

  scoreAt(ply: number) {
    const score = this.judged.positions[ply]?.score;
    return score && scoreWords(score);
  }

  mistakeAfter(ply: number) {
    return this.mistakes.find((each) => each.ply > ply);
  }

  mistakeBefore(ply: number) {
    return this.mistakes.findLast((each) => each.ply < ply);
  }

  private judge(ply: number): JudgedMove | undefined {
    const [from, move] = [this.positions[ply - 1], this.positions[ply]?.move];
    const { [ply - 1]: before, [ply]: after } = this.judged.positions;
    if (!from || !move || !before || !after) return undefined;
    const color = turnOf(from.fen);
    const own = (chances: number) => (color === "white" ? chances : 100 - chances);
    return {
      ply,
      color,
      uci: move.uci,
      label: numbered(from.fen, move.san) + (after.mark ?? ""),
      sign: after.mark,
      fault: FAULTS[after.mark ?? ""],
      best: before.best ?? [],
      chances: { before: own(before.chances), after: own(after.chances) },
    };
  }
}
