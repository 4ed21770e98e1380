import { type ScreenProps, useApp } from "../core/app";
import { useReply, useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { isKnownToAll, named } from "../core/words";
import { Select } from "../widgets/form";
import { Empty, Loading } from "../widgets/message";
import { PlayerName, ratingText } from "../widgets/player-name";
import { Tabs } from "../widgets/tabs";

const CATEGORIES = ["bullet", "blitz", "rapid", "classical", "untimed", "chess960"];

export function LeadersScreen({ args }: ScreenProps) {
  const { session, router, variants } = useApp();
  const categories = CATEGORIES.concat(session.offers("correspondence") ? ["correspondence"] : []);
  const others = variants.all.value.filter(({ name }) => !isKnownToAll(name));
  const variant = others.find(({ name }) => name === args[0]);
  const category = variant?.name ?? categories.find((name) => name === args[0]) ?? "blitz";
  const { reply, error } = useReply("leaderboard", { category });
  useTitle("Leaders");
  return (
    <div class="page">
      <header>
        <h1>Leaders</h1>
      </header>
      <section class="card">
        <Tabs label="Categories" linkTo={(tab) => href("leaders", tab)} tabs={named(categories)} current={category} />
        {others.length > 0 && (
          <div class="toolbar">
            <Select
              label="Other variants"
              options={[["", "Choose one"], ...others.map(({ name, title }) => [name, title] as const)]}
              value={variant?.name ?? ""}
              onChange={(name) => router.go(href("leaders", name || "blitz"))}
            />
          </div>
        )}
        {!reply && <Loading error={error} />}
        {reply?.leaders.length === 0 && <Empty>Nobody has played a rated {variant?.title ?? category} game yet.</Empty>}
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
