import "./learning.css";
import { useApp } from "../core/app";
import { useReply } from "../core/hooks";
import { href } from "../core/routes";
import { dueText } from "../puzzles/due";
import type { Color, OpeningResult } from "../protocol/messages";
import { Loading } from "../widgets/message";
import { ratingText } from "../widgets/player-name";

/** The part of a profile that only its owner sees. */
export function Progress() {
  const { session } = useApp();
  return (
    <>
      {session.offers("puzzles") && <PuzzleRating />}
      {session.offers("openings") && <OpeningResults />}
    </>
  );
}

function PuzzleRating() {
  const { reply, error } = useReply("puzzles", {});
  return (
    <section class="card" aria-label="Puzzle rating">
      {reply ? (
        <ul class="list">
          <li>
            <a href={href("puzzles")}>
              <p>
                <strong>Puzzles</strong> <small>{dueText(reply)}</small>
              </p>
              <strong class="numeric">{ratingText(reply.rating)}</strong>
            </a>
          </li>
        </ul>
      ) : (
        <Loading error={error} />
      )}
    </section>
  );
}

function OpeningResults() {
  const { reply, error } = useReply("opening_results", {});
  return (
    <section class="card padded">
      <h2>Your openings</h2>
      {!reply && <Loading error={error} />}
      {reply?.results.length === 0 && <p class="muted">Finish a game, and its opening will be here.</p>}
      {(["white", "black"] as const).map((color) => (
        <ResultsAs key={color} color={color} results={reply?.results.filter((each) => each.color === color) ?? []} />
      ))}
    </section>
  );
}

function ResultsAs({ color, results }: { color: Color; results: OpeningResult[] }) {
  if (results.length === 0) return null;
  return (
    <table class="tally">
      <thead>
        <tr>
          <th scope="col">As {color === "white" ? "White" : "Black"}</th>
          <th scope="col">Won</th>
          <th scope="col">Drawn</th>
          <th scope="col">Lost</th>
        </tr>
      </thead>
      <tbody>
        {results.map(({ opening, score }) => (
          <tr key={opening.name}>
            <th scope="row">
              <span class="muted">{opening.eco}</span> <bdi>{opening.name}</bdi>
            </th>
            <td>{score.wins}</td>
            <td>{score.draws}</td>
            <td>{score.losses}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
