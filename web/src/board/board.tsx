import "./board.css";
import type { GChessBoardElement } from "gchessboard";
import { type ComponentChildren, h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Figure } from "../widgets/figure";
import { BoardController, type BoardView } from "./board-controller";
import type { Mark } from "./marks";
import type { Ghost } from "./preview";

interface Props extends BoardView {
  marks: Mark[];
  ghost?: Ghost;
  /** The board was pressed, or Escape was. */
  onInterrupt: () => void;
  /** Laid over the board. */
  children?: ComponentChildren;
}

export function Board({ marks, ghost, onInterrupt, children, ...view }: Props) {
  const element = useRef<GChessBoardElement>(null);
  const controller = useRef<BoardController | undefined>(undefined);
  useLayoutEffect(() => {
    if (element.current) (controller.current ??= new BoardController(element.current, view)).show(view);
  });
  useLayoutEffect(() => () => controller.current?.dispose(), []);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    controller.current?.release();
    onInterrupt();
  };
  const onContextMenu = (event: Event) => event.preventDefault();
  return (
    <div class={view.movable ? "board playable" : "board"}>
      {h(
        "g-chess-board",
        { ref: element, onKeyDown, onContextMenu, onPointerDown: onInterrupt },
        marks.map(({ square, kind }) => <div key={square + kind} slot={square} class={`mark ${kind}`} />),
        ghost && (
          <div slot={ghost.square} class="mark ghost">
            <Figure color={ghost.color} letter={ghost.letter} set={view.set} />
          </div>
        ),
      )}
      {children}
    </div>
  );
}
