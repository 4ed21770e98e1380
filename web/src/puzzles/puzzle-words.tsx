import { spoken } from "../board/position";
import { href } from "../core/routes";
import { capitalized, counted } from "../core/words";
import { Feedback } from "../learning/feedback";
import type { Puzzle } from "../protocol/messages";
import { themeText } from "./choice";
import type { News } from "./solver";

function comingBack({ due_again_ms: ms }: Puzzle) {
  if (ms === undefined) return "";
  const minutes = Math.max(1, Math.round(ms / 60_000));
  const hours = Math.round(minutes / 60);
  if (minutes < 60) return `It comes back in ${counted(minutes, "minute")}.`;
  return `It comes back in ${hours < 24 ? counted(hours, "hour") : counted(Math.round(hours / 24), "day")}.`;
}

function wordsFor(puzzle: Puzzle, news: News): [headline: string, detail: string, tone?: string] {
  const task = `Find the best move for ${capitalized(puzzle.color)}.`;
  const played = `${puzzle.color === "white" ? "Black" : "White"} played ${spoken(puzzle.positions.at(-1)?.move?.san ?? "")}.`;
  switch (news.is) {
    case "opened":
      return [task, played];
    case "replaced":
      return [task, "The connection was lost, so this is another puzzle."];
    case "refused":
      return [news.why, "", "loss"];
    case "wrong":
      return ["That is not it.", "Try another move.", "loss"];
    case "hint":
      return [task, `Look at ${news.square}.`];
    case "revealed":
      return ["Step through the solution.", comingBack(puzzle)];
    case "right":
      if (!puzzle.over) return ["Right. Keep going.", played, "gain"];
      return [puzzle.failed ? "Solved, though not at once." : "Solved!", comingBack(puzzle), "gain"];
  }
}

export function PuzzleFeedback({ puzzle, news }: { puzzle: Puzzle; news: News }) {
  const [headline, detail, tone] = wordsFor(puzzle, news);
  return (
    <Feedback label="Puzzle" headline={headline} tone={tone}>
      {detail}
    </Feedback>
  );
}

/** Where it came from and, once that gives nothing away, its rating and themes. */
export function AboutPuzzle({ puzzle: { id, origin, game, rating, themes = [] } }: { puzzle: Puzzle }) {
  return (
    <section class="card study-card" aria-label="About this puzzle">
      <p>
        <strong>
          {origin === "own_game" && (
            <>You missed this in {game ? <a href={href("game", game)}>your game</a> : "a game"}</>
          )}
          {origin === "engine_games" && "Mined from engine games"}
          {origin === "imported" && "Imported"}
        </strong>
        <small>
          Puzzle <code>{id}</code>
          {rating !== undefined && ` · Rated ${rating}`}
        </small>
      </p>
      {themes.length > 0 && (
        <ul class="themes" aria-label="Themes">
          {themes.map((theme) => (
            <li key={theme} class="tag">
              {themeText(theme)}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
