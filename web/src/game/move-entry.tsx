import { useApp } from "../core/app";
import type { VariantInfo } from "../protocol/messages";
import { LineEntry } from "../widgets/line-entry";
import type { Game } from "./game";

export function MoveEntry({ game }: { game: Game }) {
  const { toasts } = useApp();
  const play = (move: string) => {
    if (game.play(move)) return true;
    toasts.show({ text: "It is not your move yet.", isError: true });
    return false;
  };
  return <MoveField rules={game.rules} onEnter={play} />;
}

interface FieldProps {
  rules?: VariantInfo;
  onEnter: (move: string) => boolean | Promise<boolean>;
}

/** A typed move goes to the server as it is, and the server says what is wrong with it. */
export function MoveField({ rules, onEnter }: FieldProps) {
  return (
    <LineEntry
      label="Type a move"
      hint={`Type a move, such as ${rules?.pockets ? "N@f3" : "Nf3"}`}
      action="Play the move"
      maxLength={20}
      literal
      onEnter={onEnter}
    />
  );
}
