import { useLayoutEffect, useRef } from "preact/hooks";
import type { Color, VariantInfo } from "../protocol/messages";
import { Figure } from "../widgets/figure";
import type { PieceSet } from "./piece-set";

/** The small letters of what a pawn may become, the usual choice first. */
export const promotionsIn = (rules?: VariantInfo) => rules?.promotions.toLowerCase() ?? "qnrb";

interface Props {
  color: Color;
  set: PieceSet;
  /** Small letters, in the order in which to offer them. */
  order: string;
  /** The legal moves that differ only in their piece. */
  moves: string[];
  onChoose: (move: string | undefined) => void;
}

/** Asks which piece a pawn becomes. Escape, or a press beside the pieces, takes the move back. */
export function Promotion({ color, set, order, moves, onChoose }: Props) {
  const rank = (move: string) => order.indexOf(move.charAt(4));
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
      class={moves.length > 4 ? "promotion many" : "promotion"}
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
          <button
            key={move}
            aria-label={set.nameOf(move.charAt(4))}
            title={set.nameOf(move.charAt(4))}
            onClick={(event) => choose(event, move)}
          >
            <Figure color={color} letter={move.charAt(4)} set={set} />
          </button>
        ))}
    </div>
  );
}
