// Reading what the server sends. Nothing here knows how a piece moves.
import type { Piece, Position, Square } from "gchessboard";
import type { Color } from "../protocol/messages";

export const PIECE_NAMES: Partial<Record<string, string>> = {
  p: "pawn",
  n: "knight",
  b: "bishop",
  r: "rook",
  q: "queen",
  k: "king",
};
const POINTS = { p: 1, n: 3, b: 3, r: 5, q: 9 };

export const fromOf = (uci: string) => uci.slice(0, 2) as Square;
export const toOf = (uci: string) => uci.slice(2, 4) as Square;
export const turnOf = (fen: string): Color => (fen.split(" ")[1] === "b" ? "black" : "white");

export function piecesOf(fen: string): Position {
  const pieces: Position = {};
  const ranks = (fen.split(" ")[0] ?? "").replace(/\d/g, (run) => ".".repeat(Number(run))).split("/");
  ranks.forEach((rank, row) => {
    Array.from(rank).forEach((letter, file) => {
      const pieceType = PIECE_NAMES[letter.toLowerCase()];
      const color = letter === letter.toLowerCase() ? "black" : "white";
      if (pieceType) pieces[`${"abcdefgh".charAt(file)}${8 - row}` as Square] = { pieceType, color };
    });
  });
  return pieces;
}

export function kingOf(pieces: Position, color: Color) {
  const entries = Object.entries(pieces) as [Square, Piece][];
  return entries.find(([, piece]) => piece.pieceType === "king" && piece.color === color)?.[0];
}

/**
 * Shows a move until the server has answered, by carrying one piece across. A move onto one's own piece, as castling is
 * in Chess960, is left for the server to show.
 */
export function withMove(pieces: Position, uci: string): Position {
  const { [fromOf(uci)]: piece, ...rest } = pieces;
  if (!piece || pieces[toOf(uci)]?.color === piece.color) return pieces;
  return { ...rest, [toOf(uci)]: { ...piece, pieceType: PIECE_NAMES[uci.charAt(4)] ?? piece.pieceType } };
}

/** The letters of the pieces that `color` has more of than the other side, and its lead in points, which may be negative. */
export function materialOf(fen: string, color: Color) {
  const count = (letter: string) => (fen.split(" ")[0] ?? "").split(letter).length - 1;
  const extra: string[] = [];
  let lead = 0;
  for (const [letter, points] of Object.entries(POINTS)) {
    const surplus = (count(letter.toUpperCase()) - count(letter)) * (color === "white" ? 1 : -1);
    extra.push(...Array<string>(Math.max(0, surplus)).fill(letter));
    lead += surplus * points;
  }
  return { extra, lead };
}

/** SAN for a screen reader: "Nxf7+" is "knight takes f7, check". */
export function spoken(san: string) {
  return san
    .replace("x", " takes ")
    .replace("=", " promotes to ")
    .replace(/[NBRQK]/g, (letter) => `${PIECE_NAMES[letter.toLowerCase()] ?? letter} `)
    .replace("O-O-O", "castles queenside")
    .replace("O-O", "castles kingside")
    .replace(/ ?\+/, ", check")
    .replace(/ ?#/, ", checkmate")
    .replace(/ +/g, " ")
    .trim();
}
