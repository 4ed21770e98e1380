import { GChessBoardElement, type Position, type Square } from "gchessboard";
import type { Color } from "../protocol/messages";
import { BOARD_SHEETS } from "./styles";

export interface BoardView {
  pieces: Position;
  bottom: Color;
  /** Whose pieces can be picked up, if anyone's. */
  movable?: Color;
  /** Where the piece on a square may go. `undefined` allows anywhere, and shows no targets. */
  targets: (from: Square) => Square[] | undefined;
  /** Returns whether the next `pieces` will have the piece on its new square. */
  onMove: (from: Square, to: Square) => boolean;
}

/**
 * Makes a gchessboard element show a `BoardView`, and adds what fast play needs: a piece stays in the hand while the
 * opponent moves, and a tap on another piece picks that one up at once.
 */
export class BoardController {
  private held?: Square;
  /** Where the pointer is, while it is down. */
  private pointer?: PointerEvent;
  private readonly root: ShadowRoot;
  private readonly lifetime = new AbortController();

  constructor(
    private readonly board: GChessBoardElement,
    private view: BoardView,
  ) {
    if (!(board instanceof GChessBoardElement) || !board.shadowRoot) throw new Error("That is not a board.");
    this.root = board.shadowRoot;
    this.root.adoptedStyleSheets = BOARD_SHEETS;
    this.root.querySelectorAll(".coords, .arrows").forEach((part) => part.setAttribute("aria-hidden", "true"));
    this.followMoves();
    this.followPointer();
    board.animationDuration = 0;
    this.show(view);
    board.animationDuration = matchMedia("(prefers-reduced-motion)").matches ? 0 : 160;
  }

  show(view: BoardView) {
    const { board, held } = this;
    const changed = JSON.stringify(view.pieces) !== JSON.stringify(this.view.pieces);
    this.view = view;
    // Each of these drops a held piece, even if its value is the same.
    if (board.orientation !== view.bottom) board.orientation = view.bottom;
    if (board.turn !== view.movable) board.turn = view.movable;
    if (board.interactive !== !!view.movable) board.interactive = !!view.movable;
    board.position = view.pieces;
    // A label needs a role, and the library gives squares one only while they can be pressed.
    if (!view.movable) this.root.querySelectorAll("[data-square]").forEach((each) => each.setAttribute("role", "img"));
    if (!held || (!changed && this.square(held)?.classList.contains("move-start"))) return;
    this.release();
    if (view.movable && view.pieces[held]?.color === view.movable) this.pickUp(held);
  }

  release() {
    this.held = undefined;
    this.board.cancelMove();
  }

  dispose() {
    this.lifetime.abort();
  }

  private square(name: Square) {
    return this.root.querySelector(`[data-square="${name}"]`);
  }

  private followMoves() {
    this.board.addEventListener("movestart", ({ detail }) => {
      this.held = detail.from;
      const targets = this.view.targets(detail.from);
      if (targets) detail.setTargets(targets);
    });
    this.board.addEventListener("movecancel", () => (this.held = undefined));
    this.board.addEventListener("moveend", (event) => {
      this.held = undefined;
      if (this.view.onMove(event.detail.from, event.detail.to)) return;
      event.preventDefault();
      queueMicrotask(() => this.release()); // The library would keep the piece selected.
    });
  }

  private followPointer() {
    const options = { capture: true, signal: this.lifetime.signal };
    const press = (event: PointerEvent): void => {
      if (!event.isTrusted) return;
      if (event.button !== 0) return this.release();
      this.pointer = event;
      const square = (event.composedPath()[0] as HTMLElement).dataset.square as Square | undefined;
      if (!this.held || !square || square === this.held) return;
      const isOwn = this.view.pieces[square]?.color === this.view.movable;
      if (isOwn && !this.view.targets(this.held)?.includes(square)) this.release();
    };
    this.board.addEventListener("pointerdown", press, options);
    addEventListener("pointermove", (event) => (this.pointer &&= event), options);
    addEventListener("pointerup", () => (this.pointer = undefined), options);
    addEventListener(
      "pointercancel",
      () => {
        this.pointer = undefined;
        this.release();
      },
      options,
    );
  }

  private pickUp(from: Square): void {
    const square = this.square(from);
    if (!this.pointer || !square) return this.board.startMove(from);
    // The library has no call that begins a drag, so it is told the same as when this one began.
    const { clientX, clientY } = this.pointer;
    const { x, y, width } = square.getBoundingClientRect();
    const press = { bubbles: true, clientX: x + width / 2, clientY: y + width / 2 };
    square.dispatchEvent(new PointerEvent("pointerdown", press));
    document.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY }));
  }
}
