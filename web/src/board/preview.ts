// How a move of ours looks until the server has answered.
import type { Position, Square } from "gchessboard";
import type { Color, VariantInfo } from "../protocol/messages";
import type { PieceSet } from "./piece-set";
import { droppedBy, fromOf, occupantsOf, piecesOf, toOf, turnOf } from "./position";

/** A piece that is drawn faintly, over a square where it is not known to stand. */
export interface Ghost {
  square: Square;
  letter: string;
  color: Color;
}

/** A house variant, which has a `start`, differs in pieces alone. Of any other, the page cannot tell. */
export const capturesAreUsualIn = (rules?: VariantInfo) => !rules || !!rules.start;

/**
 * Carries one piece across, or drops it. A move onto one's own piece, as castling is in Chess960, is left for the server
 * to show. Unless `capturesAreUsual`, so is what becomes of a piece that captures: it hovers over its prey.
 */
export function preview(
  fen: string,
  uci: string,
  set: PieceSet,
  capturesAreUsual: boolean,
): { pieces: Position; ghost?: Ghost } {
  const pieces = piecesOf(fen, set);
  const [from, to, color] = [fromOf(uci), toOf(uci), turnOf(fen)];
  const mover = droppedBy(uci) ?? occupantsOf(fen).find(({ square }) => square === from)?.letter;
  if (!mover || pieces[to]?.color === color) return { pieces };
  const letter = uci.charAt(4) || mover;
  const rest: Position = Object.fromEntries(Object.entries(pieces).filter(([square]) => square !== from));
  const isCapture = !!pieces[to] || (mover === "p" && !droppedBy(uci) && fen.split(" ")[3] === to);
  if (isCapture && !capturesAreUsual) return { pieces: rest, ghost: { square: to, letter, color } };
  return { pieces: { ...rest, [to]: { pieceType: set.typeOf(letter), color } } };
}
