import { useLayoutEffect, useRef } from "preact/hooks";
import type { Color } from "../protocol/messages";
import { Figure } from "../widgets/figure";
import { PIECE_NAMES } from "./position";

interface Props {
  color: Color;
  /** The legal moves that differ only in their piece. */
  moves: string[];
  onChoose: (move: string | undefined) => void;
}

const rank = (move: string) => "qnrb".indexOf(move.charAt(4));

/** Asks which piece a pawn becomes. Escape, or a press beside the pieces, takes the move back. */
export function Promotion({ color, moves, onChoose }: Props) {
  const dialog = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const active = document.activeElement;
    const square = active?.shadowRoot?.activeElement;
    dialog.current?.querySelector("button")?.focus();
    return () => {
      if (square instanceof HTMLElement) square.focus();
    };
  }, []);
  // The tap that moved the pawn ends in a click, which must not land on whatever has appeared under the finger.
  const pressed = useRef(false);
  const choose = (event: MouseEvent, move?: string) => {
    event.stopPropagation();
    if (pressed.current || event.detail === 0) onChoose(move);
  };
  return (
    <div
      ref={dialog}
      class="promotion"
      role="dialog"
      aria-label="Promote to"
      onPointerDown={() => (pressed.current = true)}
      onClick={(event) => choose(event)}
      onKeyDown={(event) => {
        if (event.key === "Escape") onChoose(undefined);
      }}
    >
      {moves
        .toSorted((a, b) => rank(a) - rank(b))
        .map((move) => (
          <button key={move} aria-label={PIECE_NAMES[move.charAt(4)]} onClick={(event) => choose(event, move)}>
            <Figure color={color} letter={move.charAt(4)} />
          </button>
        ))}
    </div>
  );
}
