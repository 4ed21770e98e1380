import { useRef, useState } from "preact/hooks";
import { focusBoard, squareAt } from "../board/page-board";
import { droppedBy, pocketOf } from "../board/position";
import { capitalized, counted } from "../core/words";
import type { Color } from "../protocol/messages";
import { Figure } from "../widgets/figure";
import type { Game } from "./game";

/** These have a place even while there is none of them, so that no piece moves from under a finger. */
const USUAL_SLOTS = ["p", "n", "b", "r", "q"];
/** In pixels. A press that moves less is a tap. */
const DRAG_FROM = 6;

interface Props {
  game: Game;
  color: Color;
  fen: string;
  isPast: boolean;
  place: "top" | "bottom";
}

/** The pieces that a side may drop. */
export function Pocket({ game, color, fen, isPast, place }: Props) {
  const letters = pocketOf(fen, color);
  const sent = game.sentMove.value;
  const leaving = sent && !isPast && game.state.value.turn === color ? droppedBy(sent) : undefined;
  const isOurs = !isPast && game.movable.value === color;
  return (
    <div class={`pocket ${place}`} role="group" aria-label={`${capitalized(color)}'s pocket`}>
      {[...new Set([...USUAL_SLOTS, ...letters])].map((letter) => {
        const count = letters.filter((each) => each === letter).length - Number(letter === leaving);
        const label = counted(count, `${color} ${game.pieceSet.nameOf(letter)}`);
        const slot = { game, color, letter, count };
        if (isOurs && count > 0) return <Droppable key={letter} label={label} {...slot} />;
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
  game: Game;
  color: Color;
  letter: string;
  count: number;
}

function Stack({ game, color, letter, count }: SlotProps) {
  return (
    <>
      <Figure color={color} letter={letter} set={game.pieceSet} />
      {count > 0 && <b aria-hidden="true">{count}</b>}
    </>
  );
}

/** A tap or a key takes the piece in hand, for the board to place. A drag places it at once. */
function Droppable({ label, ...slot }: SlotProps & { label: string }) {
  const { game, color, letter } = slot;
  const isHeld = game.inHand.value === letter;
  const press = useRef<{ at: PointerEvent; wasHeld: boolean; isDrag: boolean } | undefined>(undefined);
  const [dragged, setDragged] = useState<PointerEvent>();
  const endPress = () => {
    press.current = undefined;
    setDragged(undefined);
  };

  const onPointerDown = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    if (event.button !== 0) return game.takeInHand(undefined);
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = { at: event, wasHeld: isHeld, isDrag: false };
    game.takeInHand(letter);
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
    if (square) game.dropOn(square);
    else if (began.wasHeld || !isInSlot) game.takeInHand(undefined);
  };
  const onClick = (event: MouseEvent) => {
    if (event.detail !== 0) return; // A pointer has done its work by now.
    game.takeInHand(isHeld ? undefined : letter);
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
        if (event.key === "Escape") game.takeInHand(undefined);
      }}
    >
      <Stack {...slot} />
      {dragged && isHeld && (
        <span class="dragged" style={{ left: `${dragged.clientX}px`, top: `${dragged.clientY}px` }}>
          <Figure color={color} letter={letter} set={game.pieceSet} />
        </span>
      )}
    </button>
  );
}
