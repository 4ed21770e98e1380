// Reading what the server sends. Nothing here knows how a piece moves.
import type { Piece, Position, Square } from "gchessboard";
import type { Color } from "../protocol/messages";
import { PieceSet } from "./piece-set";

const POINTS = { p: 1, n: 3, b: 3, r: 5, q: 9 };

/** The small letter of the piece that a move such as "N@f3" drops. */
export const droppedBy = (uci: string) => (uci.charAt(1) === "@" ? uci.charAt(0).toLowerCase() : undefined);
export const dropOf = (letter: string, square: Square) => `${letter.toUpperCase()}@${square}`;
export const fromOf = (uci: string) => uci.slice(0, 2) as Square;
export const toOf = (uci: string) => uci.slice(2, 4) as Square;
export const squaresOf = (uci: string) => (droppedBy(uci) ? [toOf(uci)] : [fromOf(uci), toOf(uci)]);
export const turnOf = (fen: string): Color => (fen.split(" ")[1] === "b" ? "black" : "white");

/** The number of the move that is made from this position. A game may begin anywhere. */
export const moveNumberOf = (fen: string) => fen.split(" ").at(-1) ?? "";
/** "12. Nf3" or "12… Nf6". */
export const numbered = (before: string, san: string) =>
  `${moveNumberOf(before)}${turnOf(before) === "white" ? "." : "…"} ${san}`;

const colorOf = (symbol: string): Color => (symbol === symbol.toLowerCase() ? "black" : "white");

/** The occupied squares. A `~` follows a piece that was a pawn. */
export function occupantsOf(fen: string) {
  const ranks = (fen.split(/[ []/)[0] ?? "").replace(/\d/g, (run) => ".".repeat(Number(run))).split("/");
  return ranks.flatMap((rank, row) =>
    (rank.match(/.~?/g) ?? [])
      .map((symbol, file) => ({
        square: `${"abcdefgh".charAt(file)}${8 - row}` as Square,
        letter: symbol.charAt(0).toLowerCase(),
        color: colorOf(symbol),
        isPromoted: symbol.endsWith("~"),
      }))
      .filter(({ letter }) => letter !== "."),
  );
}

export function piecesOf(fen: string, set = PieceSet.usual): Position {
  return Object.fromEntries(
    occupantsOf(fen).map(({ square, letter, color }) => [square, { pieceType: set.typeOf(letter), color }]),
  );
}

/** The small letter of each piece in that side's pocket. */
export function pocketOf(fen: string, color: Color) {
  const symbols = Array.from(/\[(.*)\]/.exec(fen)?.[1] ?? "");
  return symbols.filter((symbol) => colorOf(symbol) === color).map((symbol) => symbol.toLowerCase());
}

/** How many checks that side still has to give, where they are counted. */
export function checksNeededOf(fen: string, color: Color) {
  const needed = / (\d+)\+(\d+) /.exec(fen)?.[color === "white" ? 1 : 2];
  return needed === undefined ? undefined : Number(needed);
}

export function kingsOf(pieces: Position, color: Color) {
  const entries = Object.entries(pieces) as [Square, Piece][];
  return entries.filter(([, piece]) => piece.pieceType === "king" && piece.color === color).map(([square]) => square);
}

/** The squares that a move has cleared if its own piece did not survive it, the one that it went to first. */
export function blastOf(before: string, uci: string, after: string) {
  const [had, has] = [piecesOf(before), piecesOf(after)];
  const to = toOf(uci);
  if (has[to] || had[to]?.color === turnOf(before)) return []; // Castling onto one's rook may leave that square empty.
  const cleared = (Object.keys(had) as Square[]).filter((square) => !has[square] && !squaresOf(uci).includes(square));
  return [to, ...cleared];
}

/** The letters of the pieces that `color` has more of than the other side, and its lead in points, which may be negative. */
export function materialOf(fen: string, color: Color) {
  const occupants = occupantsOf(fen);
  const extra: string[] = [];
  let lead = 0;
  for (const [letter, points] of Object.entries(POINTS)) {
    const kind = occupants.filter((each) => each.letter === letter);
    const surplus = kind.reduce((sum, each) => sum + (each.color === color ? 1 : -1), 0);
    extra.push(...Array<string>(Math.max(0, surplus)).fill(letter));
    lead += surplus * points;
  }
  return { extra, lead };
}

const SIGNS: Partial<Record<string, string>> = {
  "O-O-O": "castles queenside",
  "O-O": "castles kingside",
  x: " takes ",
  "=": " promotes to ",
  "@": " dropped on ",
  "+": ", check",
  "#": ", checkmate",
};

/** SAN for a screen reader: "Nxf7+" is "knight takes f7, check". */
export function spoken(san: string, set = PieceSet.usual) {
  return san
    .replace(/^@/, "P@")
    .replace(/O-O(-O)?|[A-Zx=@+#]/g, (sign) => SIGNS[sign] ?? `${set.nameOf(sign.toLowerCase())} `)
    .replace(/ +/g, " ")
    .replace(" ,", ",")
    .trim();
}
