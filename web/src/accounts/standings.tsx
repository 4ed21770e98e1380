import { useApp } from "../core/app";
import { counted } from "../core/words";
import type { Reply } from "../protocol/messages";
import { Empty, Loading } from "../widgets/message";
import { ratingText } from "../widgets/player-name";

export function Standings({ reply, error }: { reply?: Reply<"profile">; error?: string }) {
  const { variants } = useApp();
  const standings = reply?.profile.standings.filter(({ games }) => games > 0);
  return (
    <section class="card" aria-label="Ratings">
      {!standings && <Loading error={error} />}
      {standings?.length === 0 && <Empty>No rated games yet.</Empty>}
      <ul class="list">
        {standings?.map(({ category, rating, games, course }) => (
          <li key={category}>
            <p>
              <strong>{variants.titleOf(category)}</strong>
              <small>{counted(games, "game")}</small>
            </p>
            {course.length > 1 && <Course ratings={course} />}
            <strong class="numeric">{ratingText(rating)}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Course({ ratings }: { ratings: number[] }) {
  const low = Math.min(...ratings);
  const high = Math.max(...ratings);
  const points = ratings.map((rating, index) =>
    [(index / (ratings.length - 1)) * 100, ((high - rating) / (high - low || 1)) * 28].join(),
  );
  return (
    <svg class="course" viewBox="-2 -2 104 32" role="img" aria-label={`Lately between ${low} and ${high}`}>
      <polyline points={points.join(" ")} />
    </svg>
  );
}
