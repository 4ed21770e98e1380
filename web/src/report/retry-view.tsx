import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { marked } from "../board/marks";
import { toOf } from "../board/position";
import { useApp } from "../core/app";
import { useReply } from "../core/hooks";
import { capitalized } from "../core/words";
import type { Game } from "../game/game";
import { MoveField } from "../game/move-entry";
import { positionOf } from "../game/positions";
import { Feedback } from "../learning/feedback";
import { type JudgedMove, type Report, scoreWords } from "./report";
import { ReportFrame } from "./report-frame";
import { Retry } from "./retry";

interface Props {
  game: Game;
  report: Report;
  /** A way on, offered after the last mistake. */
  afterwards: ComponentChildren;
  onLeave: () => void;
}

/** The position before each mistake, to find a better move in. Nothing that shows gives the answer away. */
export function RetryView({ game, report, afterwards, onLeave }: Props) {
  const { session } = useApp();
  const retry = useMemo(() => new Retry(session, game.code, report.mistakes), [report]);
  const { mistake } = retry;
  const stage = retry.stage.value;
  const { ply: after = 1, color = "white" } = mistake ?? report.mistakes.at(-1) ?? {};
  const ply = after - 1;
  const { reply, error } = useReply("retry", { game: game.code, ply });
  const legal = reply?.legal ?? [];
  const isSettled = stage.is === "found" || stage.is === "shown";
  const tried = isSettled || (stage.is === "wrong" && stage.isOnBoard) ? stage.tried.after : undefined;
  const board = {
    position: tried ?? report.positions[ply] ?? positionOf(game.state.value),
    before: report.positions[tried ? ply : ply - 1],
    bottom: color,
    marks: marked(isSettled ? "right" : "wrong", tried?.move ? [toOf(tried.move.uci)] : []),
    task: mistake && {
      solver: color,
      legal: retry.wantsMove ? legal : [],
      sent: stage.is === "checking" && legal.includes(stage.move) ? stage.move : undefined,
      onMove: (move: string) => void retry.play(move),
    },
  };
  // "Skip" and "Next" are one element, which keeps the focus from one mistake to the next.
  return (
    <ReportFrame {...{ game, report, ply, board }}>
      <div class="game-controls retry-controls">
        {mistake ? (
          <Outcome retry={retry} mistake={mistake} error={error} />
        ) : (
          <Feedback label="Try again" headline="That was the last.">
            You found {retry.found} of {retry.mistakes.length}.
          </Feedback>
        )}
        <div class="actions">
          <button class="button" onClick={onLeave}>
            Back to the report
          </button>
          {mistake && !isSettled && mistake.best.length > 0 && (
            <button class="button" onClick={() => void retry.show()}>
              Show
            </button>
          )}
          {mistake && (
            <button class={isSettled ? "button primary" : "button"} onClick={() => retry.next()}>
              {isSettled ? "Next" : "Skip"}
            </button>
          )}
          {!mistake && afterwards}
        </div>
        {mistake && (
          <small>
            Mistake {retry.index.value + 1} of {retry.mistakes.length}
          </small>
        )}
      </div>
      {mistake && <MoveField rules={game.rules} onEnter={(move) => retry.play(move)} />}
    </ReportFrame>
  );
}

function Outcome({ retry, mistake, error }: { retry: Retry; mistake: JudgedMove; error?: string }) {
  const stage = retry.stage.value;
  const say = (headline: string, detail: string, tone?: string) => (
    <Feedback label="Try again" headline={headline} tone={tone}>
      {detail}
    </Feedback>
  );
  if (stage.is === "checking") return say("The engine is looking…", "");
  if (stage.is === "asked") {
    const refusal = stage.refusal ?? error;
    const task = `Find a better move for ${capitalized(mistake.color)}.`;
    return refusal ? say(refusal, task, "loss") : say(task, `The game had ${mistake.label}`);
  }
  const { after, score } = stage.tried;
  const san = after.move?.san ?? "";
  const line = mistake.best.map((move) => move.san).join(" ");
  if (stage.is === "shown") return say(`The best move is ${san}.`, `The engine's line: ${line}`);
  if (stage.is === "found") return say(`Yes, ${san} is good.`, line && `The engine's line: ${line}`, "gain");
  return say(`${san} is not good enough.`, `${score ? `${capitalized(scoreWords(score))}. ` : ""}Try another.`, "loss");
}
