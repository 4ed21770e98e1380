import { useApp } from "../core/app";
import { LineEntry } from "../widgets/line-entry";
import type { Game } from "./game";

/** A typed move goes to the server as it is, and the server says what is wrong with it. */
export function MoveEntry({ game }: { game: Game }) {
  const { toasts } = useApp();
  const play = (move: string) => {
    if (game.play(move)) return true;
    toasts.show({ text: "It is not your move yet.", isError: true });
    return false;
  };
  return (
    <LineEntry
      label="Type a move"
      hint={`Type a move, such as ${game.rules?.pockets ? "N@f3" : "Nf3"}`}
      action="Play the move"
      maxLength={20}
      literal
      onEnter={play}
    />
  );
}
