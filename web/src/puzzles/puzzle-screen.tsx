import "./puzzles.css";
import type { Square } from "gchessboard";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { marked } from "../board/marks";
import { PieceSet } from "../board/piece-set";
import { toOf, turnOf } from "../board/position";
import { type ScreenProps, useApp } from "../core/app";
import { useOnline, useReply, useTitle } from "../core/hooks";
import { isKnownToAll, opposite, signed } from "../core/words";
import { MoveField } from "../game/move-entry";
import { MoveList } from "../game/move-list";
import { StudyBoard } from "../learning/study-board";
import type { Puzzle } from "../protocol/messages";
import { RulesLine } from "../variants/rules-line";
import { Empty, Loading } from "../widgets/message";
import { ratingText } from "../widgets/player-name";
import { PuzzleChoice, choiceOf } from "./choice";
import { AboutPuzzle, PuzzleFeedback } from "./puzzle-words";
import { Solver } from "./solver";

/** `/#puzzles`: those that are due, and then new ones. */
export function PuzzleScreen({ args }: ScreenProps) {
  const { session } = useApp();
  const choice = choiceOf(args);
  const solver = useMemo(() => new Solver(session, choice), [choice.theme, choice.rating, session.player.value?.id]);
  const puzzle = solver.puzzle.value;
  const news = solver.news.value;
  const summary = useReply("puzzles", {});
  useTitle("Puzzles");
  useOnline(() => {
    void solver.resume();
    return undefined;
  }, [solver]);
  useOnline(() => {
    if (puzzle?.over) summary.refresh();
    return undefined;
  }, [puzzle?.over]);
  const rules = useRules(puzzle);
  return (
    <div class={rules?.pockets ? "game study puzzle with-pockets" : "game study puzzle"}>
      <Heading solver={solver}>{!!summary.reply?.due && <span class="tag good">{summary.reply.due} due</span>}</Heading>
      {puzzle ? (
        <OpenPuzzle key={puzzle.variant} solver={solver} puzzle={puzzle} />
      ) : (
        <div class="board card no-puzzle">
          {puzzle === null && <Empty>No puzzle fits. Choose another theme or rating.</Empty>}
          {puzzle === undefined && <Loading error={news.is === "refused" ? news.why : undefined} />}
        </div>
      )}
      <div class="game-side">
        {puzzle && <AboutPuzzle puzzle={puzzle} />}
        <section class="card study-card" aria-label="Which puzzles">
          <PuzzleChoice choice={choice} summary={summary.reply} />
        </section>
      </div>
    </div>
  );
}

function useRules(puzzle: Puzzle | null | undefined) {
  const { variants } = useApp();
  return puzzle && !isKnownToAll(puzzle.variant) ? variants.find(puzzle.variant) : undefined;
}

function Heading({ solver, children }: { solver: Solver; children: ComponentChildren }) {
  const rating = solver.rating.value;
  const change = rating ? rating.now.value - rating.before : 0;
  return (
    <div class="player-bar top">
      <h1>Puzzles</h1>
      {children}
      {rating && (
        <p>
          <span class="muted">Your rating</span> <strong>{ratingText(rating.now)}</strong>{" "}
          {change !== 0 && <strong class={change < 0 ? "loss" : "gain"}>{signed(change)}</strong>}
        </p>
      )}
    </div>
  );
}

function marksFor(solver: Solver, puzzle: Puzzle) {
  const [news, sent] = [solver.news.value, solver.sent.value];
  const position = puzzle.positions[solver.ply.value];
  if (sent) return marked("wrong", solver.isSentWrong ? [toOf(sent)] : []);
  if (news.is === "hint" && solver.wantsMove) return marked("hint", [news.square as Square]);
  const isOurs = position?.move && turnOf(position.fen) !== puzzle.color;
  return marked("right", isOurs && position.move ? [toOf(position.move.uci)] : []);
}

function OpenPuzzle({ solver, puzzle }: { solver: Solver; puzzle: Puzzle }) {
  const rules = useRules(puzzle);
  const [flipped, setFlipped] = useState<string>();
  const isFlipped = flipped === puzzle.id;
  const { positions, color, over } = puzzle;
  const ply = solver.ply.value;
  const position = positions[ply];
  if (!position) return null;
  const task = {
    solver: color,
    legal: solver.wantsMove ? puzzle.legal : [],
    sent: solver.sent.value,
    onMove: (move: string) => void solver.play(move),
  };
  return (
    <>
      <StudyBoard
        {...{ position, rules }}
        before={positions[ply - 1]}
        bottom={isFlipped ? opposite(color) : color}
        marks={marksFor(solver, puzzle)}
        task={over ? undefined : task}
      />
      <div class="game-panel">
        {rules && <RulesLine variant={rules} />}
        <div class="game-controls">
          <PuzzleFeedback puzzle={puzzle} news={solver.news.value} />
          <div class="actions">
            <button class="button" disabled={over} onClick={() => void solver.hint()}>
              Hint
            </button>
            <button class="button" disabled={over} onClick={() => void solver.reveal()}>
              Solution
            </button>
            <button class={over ? "button primary" : "button"} onClick={() => void solver.next()}>
              Next puzzle
            </button>
          </div>
        </div>
        <MoveList
          positions={positions}
          last={positions.length - 1}
          set={PieceSet.usual}
          ply={ply}
          onShow={(wanted) => solver.show(wanted)}
          onFlip={() => setFlipped(isFlipped ? undefined : puzzle.id)}
        />
        {!over && <MoveField rules={rules} onEnter={(move) => solver.play(move)} />}
      </div>
    </>
  );
}
