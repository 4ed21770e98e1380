import "./game.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type ScreenProps, useApp } from "../core/app";
import { isRefusal, messageOf } from "../core/connection";
import { useOnline } from "../core/hooks";
import { Loading, Message } from "../widgets/message";
import { GameView } from "./game-view";
import { Invitation } from "./invitation";

export function GameScreen({ args: [code = ""] }: ScreenProps) {
  const { games, session } = useApp();
  const opener = useRef<string | undefined>(undefined);
  const [error, setError] = useState<unknown>();
  useLayoutEffect(() => {
    games.shown = code;
    return () => {
      if (games.shown === code) games.shown = undefined;
      games.close(code);
    };
  }, [code]);
  useOnline(() => {
    setError(undefined);
    // After a login in another tab we are someone else, who must not take the seat that was meant for a friend.
    const player = session.player.peek()?.id;
    opener.current ??= player;
    games.open(code, player === opener.current).catch((why: unknown) => {
      if (!isRefusal(why, "disconnected")) setError(why);
    });
    return undefined;
  }, [code]);

  if (isRefusal(error, "no_such_game", "bad_request")) {
    return (
      <Message title="No such game">
        No game here has the code <code>{code}</code>. Check the link, or ask your friend for a new one.
      </Message>
    );
  }
  if (error) return <Message title="This game cannot be opened">{messageOf(error)}</Message>;
  const game = games.find(code);
  if (!game) return <Loading />;
  if (!game.canBeShown) {
    return (
      <Message title="This game cannot be opened">
        This page cannot show its variant, <code>{game.state.value.variant}</code>. Reloading may bring one that can.
      </Message>
    );
  }
  const isInviting = game.state.value.status === "waiting" && game.seats.value.length > 0;
  return isInviting ? <Invitation game={game} /> : <GameView game={game} />;
}
