import type { ReadonlySignal } from "@preact/signals";
import type { Square } from "gchessboard";
import { useRef, useState } from "preact/hooks";
import { focusBoard, squareAt } from "../board/page-board";
import type { PieceSet } from "../board/piece-set";
import { droppedBy, pocketOf, turnOf } from "../board/position";
import { capitalized, counted } from "../core/words";
import type { Color } from "../protocol/messages";
import { Figure } from "../widgets/figure";
import type { Game } from "./game";

/** These have a place even while there is none of them, so that no piece moves from under a finger. */
const USUAL_SLOTS = ["p", "n", "b", "r", "q"];
/** In pixels. A press that moves less is a tap. */
const DRAG_FROM = 6;

/** Holds the piece that has been taken from a pocket, by its small letter, until it is placed. */
export interface Hand {
  inHand: ReadonlySignal<string | undefined>;
  takeInHand(letter: string | undefined): void;
  dropOn(square: Square): void;
}

interface Placed {
  color: Color;
  fen: string;
  place: "top" | "bottom";
}

export function GamePocket({ game, isPast, ...placed }: Placed & { game: Game; isPast: boolean }) {
  const hand = !isPast && game.movable.value === placed.color ? game : undefined;
  return <Pocket {...placed} set={game.pieceSet} hand={hand} sent={isPast ? undefined : game.sentMove.value} />;
}

interface Props extends Placed {
  set: PieceSet;
  /** Present if its pieces may be picked up. */
  hand?: Hand;
  /** A move of the side to move that the server has yet to answer. */
  sent?: string;
}

/** The pieces that a side may drop. */
export function Pocket({ color, fen, place, set, hand, sent }: Props) {
  const letters = pocketOf(fen, color);
  const leaving = sent && turnOf(fen) === color ? droppedBy(sent) : undefined;
  return (
    <div class={`pocket ${place}`} role="group" aria-label={`${capitalized(color)}'s pocket`}>
      {[...new Set([...USUAL_SLOTS, ...letters])].map((letter) => {
        const count = letters.filter((each) => each === letter).length - Number(letter === leaving);
        const label = counted(count, `${color} ${set.nameOf(letter)}`);
        const slot = { set, color, letter, count };
        if (hand && count > 0) return <Droppable key={letter} hand={hand} label={label} {...slot} />;
        return (
          <span key={letter} class="slot" role="img" aria-label={label} aria-hidden={count === 0}>
            <Stack {...slot} />
          </span>
        );
      })}
    </div>
  );
}

interface SlotProps {
  set: PieceSet;
  color: Color;
  letter: string;
  count: number;
}

function Stack({ set, color, letter, count }: SlotProps) {
  return (
    <>
      <Figure color={color} letter={letter} set={set} />
      {count > 0 && <b aria-hidden="true">{count}</b>}
    </>
  );
}

/** A tap or a key takes the piece in hand, for the board to place. A drag places it at once. */
function Droppable({ hand, label, ...slot }: SlotProps & { hand: Hand; label: string }) {
  const { set, color, letter } = slot;
  const isHeld = hand.inHand.value === letter;
  const press = useRef<{ at: PointerEvent; wasHeld: boolean; isDrag: boolean } | undefined>(undefined);
  const [dragged, setDragged] = useState<PointerEvent>();
  const endPress = () => {
    press.current = undefined;
    setDragged(undefined);
  };

  const onPointerDown = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    if (event.button !== 0) return hand.takeInHand(undefined);
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = { at: event, wasHeld: isHeld, isDrag: false };
    hand.takeInHand(letter);
  };
  const onPointerMove = (event: PointerEvent) => {
    const began = press.current;
    if (!began) return;
    began.isDrag ||= Math.hypot(event.clientX - began.at.clientX, event.clientY - began.at.clientY) > DRAG_FROM;
    if (began.isDrag) setDragged(event);
  };
  const onPointerUp = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const began = press.current;
    if (!began) return;
    endPress();
    const square = squareAt(event);
    // A finger that slips within the slot has still tapped it.
    const isInSlot = document.elementsFromPoint(event.clientX, event.clientY).includes(event.currentTarget);
    if (square) hand.dropOn(square);
    else if (began.wasHeld || !isInSlot) hand.takeInHand(undefined);
  };
  const onClick = (event: MouseEvent) => {
    if (event.detail !== 0) return; // A pointer has done its work by now.
    hand.takeInHand(isHeld ? undefined : letter);
    if (!isHeld) focusBoard();
  };
  return (
    <button
      class="slot"
      aria-label={label}
      aria-pressed={isHeld}
      {...{ onPointerDown, onPointerMove, onPointerUp, onClick }}
      onPointerCancel={endPress}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={(event) => {
        if (event.key === "Escape") hand.takeInHand(undefined);
      }}
    >
      <Stack {...slot} />
      {dragged && isHeld && (
        <span class="dragged" style={{ left: `${dragged.clientX}px`, top: `${dragged.clientY}px` }}>
          <Figure color={color} letter={letter} set={set} />
        </span>
      )}
    </button>
  );
}
