import type { Color } from "../protocol/messages";

/** The picture of a piece, away from the board. board/styles.ts supplies the classes. */
export function Figure({ color, letter }: { color: Color; letter: string }) {
  return <span class={`figure ${color.charAt(0)}${letter}`} />;
}
