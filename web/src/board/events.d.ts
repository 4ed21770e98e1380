// gchessboard's published types use this map and leave it out.
import type { MoveCancelEvent, MoveEndEvent, MoveStartEvent } from "gchessboard";

declare global {
  interface ChessBoardEventMap {
    movestart: CustomEvent<MoveStartEvent>;
    moveend: CustomEvent<MoveEndEvent>;
    movecancel: CustomEvent<MoveCancelEvent>;
  }
}
