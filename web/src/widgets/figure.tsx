import type { PieceSet } from "../board/piece-set";
import type { Color } from "../protocol/messages";

/** The picture of a piece, away from the board. board/styles.ts supplies the classes, and `set` a house piece. */
export function Figure({ color, letter, set }: { color: Color; letter: string; set?: PieceSet }) {
  return (
    <span class={`figure ${color.charAt(0)}${letter}`} style={{ backgroundImage: set?.pictureOf(letter, color) }} />
  );
}
