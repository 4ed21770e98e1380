import { type BoardArrow, GChessBoardElement, type Position, type Square } from "gchessboard";
import type { Color } from "../protocol/messages";
import { squareAt } from "./page-board";
import type { PieceSet } from "./piece-set";
import { boardSheets } from "./styles";

export interface BoardView {
  pieces: Position;
  /** The same for as long as the board lasts. */
  set: PieceSet;
  bottom: Color;
  arrows?: BoardArrow[];
  /** Whose pieces can be picked up, if anyone's. */
  movable?: Color;
  /** Where the piece on a square may go. `undefined` allows anywhere, and shows no targets. */
  targets: (from: Square) => Square[] | undefined;
  /** Returns whether the next `pieces` will have the piece on its new square. */
  onMove: (from: Square, to: Square) => boolean;
  /** A piece was put where it may not go. */
  onMiss: (from: Square, to: Square) => void;
  /** Present while a piece from a pocket is in the hand. It is told no square if the player picks another piece up. */
  onDrop?: (square: Square | undefined) => void;
}

const CLICK_AFTER_TAP_MS = 400;

const targetOf = (event: Event) => (event.composedPath()[0] as HTMLElement).dataset.square as Square | undefined;

/**
 * Makes a gchessboard element show a `BoardView`, and adds what fast play needs: a piece stays in the hand while the
 * opponent moves, and a tap on another piece picks that one up at once. It also places drops, which the library lacks.
 */
export class BoardController {
  private held?: Square;
  /** Where the pointer is, while it is down. */
  private pointer?: PointerEvent;
  /** The square of the latest press or release, which the library leaves out when it cancels a move. */
  private aim?: Square;
  private readonly root: ShadowRoot;
  private readonly lifetime = new AbortController();

  constructor(
    private readonly board: GChessBoardElement,
    private view: BoardView,
  ) {
    if (!(board instanceof GChessBoardElement) || !board.shadowRoot) throw new Error("That is not a board.");
    this.root = board.shadowRoot;
    this.root.adoptedStyleSheets = boardSheets(view.set);
    board.customPieceTypes = Object.fromEntries(view.set.houseLetters.map((each) => [each, view.set.typeOf(each)]));
    this.root.querySelectorAll(".coords, .arrows").forEach((part) => part.setAttribute("aria-hidden", "true"));
    this.followMoves();
    this.followPointer();
    this.followPresses();
    board.animationDuration = 0;
    this.show(view);
    board.animationDuration = matchMedia("(prefers-reduced-motion)").matches ? 0 : 160;
  }

  show(view: BoardView) {
    // There is one hand: a piece from the pocket takes the place of one from the board.
    if (view.onDrop ? !this.view.onDrop : this.view.onDrop && !this.held) this.release();
    const { board, held } = this;
    const changed = JSON.stringify(view.pieces) !== JSON.stringify(this.view.pieces);
    this.view = view;
    // Each of these drops a held piece, even if its value is the same.
    if (board.orientation !== view.bottom) board.orientation = view.bottom;
    if (board.turn !== view.movable) board.turn = view.movable;
    if (board.interactive !== !!view.movable) board.interactive = !!view.movable;
    board.position = view.pieces;
    board.arrows = view.arrows;
    // A label needs a role, and the library gives squares one only while they can be pressed.
    if (!view.movable) this.root.querySelectorAll("[data-square]").forEach((each) => each.setAttribute("role", "img"));
    if (view.onDrop) this.root.querySelectorAll("[data-square]").forEach((each) => (each.ariaDisabled = "false"));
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

  private isOwn(square: Square) {
    return this.view.pieces[square]?.color === this.view.movable;
  }

  private followMoves() {
    this.board.addEventListener("movestart", ({ detail }) => {
      this.held = detail.from;
      const targets = this.view.targets(detail.from);
      if (targets) detail.setTargets(targets);
    });
    this.board.addEventListener("movecancel", ({ detail: { from } }) => {
      this.held = undefined;
      if (this.aim && !this.isOwn(this.aim)) this.view.onMiss(from, this.aim);
    });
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
      const square = targetOf(event);
      if (!this.held || !square || square === this.held) return;
      if (this.isOwn(square) && !this.view.targets(this.held)?.includes(square)) this.release();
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

  /** Sees each way of pressing a square before the library does. */
  private followPresses() {
    const options = { capture: true, signal: this.lifetime.signal };
    const press = (event: Event): void => {
      const square = (this.aim = targetOf(event));
      const { onDrop } = this.view;
      if (!square || !onDrop) return;
      if (this.isOwn(square)) return onDrop(undefined);
      event.preventDefault();
      event.stopPropagation();
      onDrop(square);
    };
    this.board.addEventListener("pointerdown", (event) => event.button === 0 && press(event), options);
    this.board.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && press(event), options);
    let liftedAt = -Infinity;
    const lift = (event: PointerEvent) => {
      liftedAt = event.timeStamp;
      this.aim = this.held && squareAt(event);
    };
    // A click is all that some screen readers send, but one that ends a tap is no second press. The library tells them
    // apart by a timer that an earlier tap can run out, and then lets go of the piece.
    const click = (event: Event) => {
      if (event.timeStamp - liftedAt < CLICK_AFTER_TAP_MS) event.stopPropagation();
      else press(event);
    };
    addEventListener("pointerup", lift, options);
    this.board.addEventListener("click", click, options);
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
