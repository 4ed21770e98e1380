import { type ScreenProps, useApp } from "../core/app";
import { useReply, useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { named } from "../core/words";
import type { Category } from "../protocol/messages";
import { Empty, Loading } from "../widgets/message";
import { PlayerName, ratingText } from "../widgets/player-name";
import { Tabs } from "../widgets/tabs";

const CATEGORIES: Category[] = ["bullet", "blitz", "rapid", "classical", "untimed", "chess960"];

export function LeadersScreen({ args }: ScreenProps) {
  const { session } = useApp();
  const categories = CATEGORIES.concat(session.offers("correspondence") ? ["correspondence"] : []);
  const category = categories.find((name) => name === args[0]) ?? "blitz";
  const { reply, error } = useReply("leaderboard", { category });
  useTitle("Leaders");
  return (
    <div class="page">
      <header>
        <h1>Leaders</h1>
      </header>
      <section class="card">
        <Tabs label="Categories" linkTo={(tab) => href("leaders", tab)} tabs={named(categories)} current={category} />
        {!reply && <Loading error={error} />}
        {reply?.leaders.length === 0 && <Empty>Nobody has played a rated {category} game yet.</Empty>}
        <ol class="list">
          {reply?.leaders.map(({ rating, ...player }, index) => (
            <li key={player.id}>
              <span class="place">{index + 1}</span>
              <p>
                <PlayerName player={player} linked />
              </p>
              <strong class="numeric">{rating && ratingText(rating)}</strong>
            </li>
          ))}
        </ol>
      </section>
      {reply?.leaders.some(({ rating }) => rating?.provisional) && (
        <small>A rating with a question mark is still provisional.</small>
      )}
    </div>
  );
}
