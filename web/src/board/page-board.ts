import type { Square } from "gchessboard";

const boardRoot = () => document.querySelector("g-chess-board")?.shadowRoot;

/** The square of the page's board that is at this point of the window. */
export function squareAt({ clientX, clientY }: MouseEvent) {
  const under = boardRoot()?.elementsFromPoint(clientX, clientY) ?? [];
  return under.map((element) => element.getAttribute("data-square")).find(Boolean) as Square | undefined;
}

/** Gives the keyboard to the page's board, at the square where it last was. */
export function focusBoard() {
  boardRoot()?.querySelector<HTMLElement>('[data-square][tabindex="0"]')?.focus();
}
