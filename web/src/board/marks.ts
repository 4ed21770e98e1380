import type { Square } from "gchessboard";
import type { ReplayPosition, VariantInfo } from "../protocol/messages";
import { kingsOf, occupantsOf, piecesOf, squaresOf, turnOf } from "./position";

export type Fault = "inaccuracy" | "mistake" | "blunder";

export interface Mark {
  square: Square;
  kind: "last" | "check" | "premove" | "goal" | "blast" | "target" | "promoted" | "hint" | "right" | "wrong" | Fault;
}

export const marked = (kind: Mark["kind"], squares: Square[]): Mark[] => squares.map((square) => ({ square, kind }));

interface Shown {
  position: ReplayPosition;
  rules?: VariantInfo;
  /** The squares that its move has cleared. */
  blast: Square[];
  /** A move from it that is drawn before the server has answered. */
  unconfirmed?: string;
}

/** What any board marks in a position. */
export function marksOf({ position: { fen, move, check }, rules, blast, unconfirmed }: Shown) {
  const last = unconfirmed ?? move?.uci;
  const promoted = occupantsOf(fen).filter(({ isPromoted, square }) => isPromoted && !unconfirmed?.includes(square));
  return [
    ...marked("goal", (rules?.goal ?? []) as Square[]),
    ...marked("last", last ? squaresOf(last) : []),
    ...marked("blast", unconfirmed ? [] : blast),
    ...marked("check", check && !unconfirmed ? kingsOf(piecesOf(fen), turnOf(fen)) : []),
    ...promoted.flatMap(({ square }) => marked("promoted", [square])),
  ];
}
