import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import { isRefusal, messageOf } from "../core/connection";
import { useOnline } from "../core/hooks";
import type { Game } from "../game/game";
import type { Reply } from "../protocol/messages";

export type Analysis = Reply<"game_report"> & {
  /** Why it was refused, or has stopped. */
  failure?: string;
  /** How many puzzles the player had while it ran. Unknown if the report was already there. */
  puzzlesBefore?: number;
  start: () => void;
};

/** Follows the server's analysis of a game, through lost connections too. Nothing if there can be none. */
export function useAnalysis(game: Game): Analysis | undefined {
  const { session } = useApp();
  const { status, ply, result } = game.state.value;
  const isPossible = session.offers("analysis") && status === "finished" && result !== "*" && ply > 0;
  const [known, setKnown] = useState<Omit<Analysis, "start">>({});
  const ask = (type: "game_report" | "analyse") =>
    void session.request(type, { game: game.code }).then(setKnown, (error: unknown) => {
      if (type === "analyse" || !isRefusal(error, "disconnected")) setKnown({ failure: messageOf(error) });
    });
  useOnline(() => {
    if (!isPossible || known.report) return undefined;
    ask("game_report");
    return session.on("analysis", ({ game: code, percent, failure }) => {
      if (code !== game.code) return;
      setKnown(failure ? { failure } : { percent });
      if (!failure && percent === 100) ask("game_report");
    });
  }, [game, isPossible, !known.report]);

  const [puzzlesBefore, setPuzzlesBefore] = useState<number>();
  const isRunning = known.percent !== undefined;
  useOnline(() => {
    if (!isRunning || !session.offers("puzzles")) return undefined;
    session.request("puzzles", {}).then(
      ({ due, later }) => setPuzzlesBefore(due + later),
      () => setPuzzlesBefore(undefined),
    );
    return undefined;
  }, [isRunning]);
  return isPossible ? { ...known, puzzlesBefore, start: () => ask("analyse") } : undefined;
}
