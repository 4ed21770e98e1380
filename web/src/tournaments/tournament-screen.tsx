import "./tournaments.css";
import { RoomChat } from "../club/room-chat";
import { type ScreenProps, useApp } from "../core/app";
import { useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { counted, isKnownToAll, named } from "../core/words";
import { RulesLine } from "../variants/rules-line";
import { Loading, Message } from "../widgets/message";
import { NumberedPager } from "../widgets/pager";
import { Tabs } from "../widgets/tabs";
import { Controls } from "./organising/controls";
import { Entrants } from "./organising/entrants";
import { Pairings } from "./pairings";
import { Participation } from "./participation";
import { Progress } from "./progress";
import { Sharing } from "./sharing";
import { Crosstable, Standings } from "./tables";
import { describeTerms } from "./tournament-words";
import { type PageProps, ROWS_A_PAGE, useTournament } from "./use-tournament";

const counterIn = (arg = "") => (/^[1-9]\d{0,3}$/.test(arg) ? Number(arg) : undefined);

/** `/t/CODE#TAB/PAGE/ROUND`. All of it is in the address, so that Back from a board returns to the same place. */
export function TournamentScreen({ args: [code = "", wanted, pageArg, roundArg] }: ScreenProps) {
  const { session, router } = useApp();
  const tabs = named(["standings", "pairings", "crosstable", ...(session.isOrganiser.value ? ["entrants"] : [])]);
  const tab = tabs.find(([name]) => name === wanted)?.[0] ?? "standings";
  const round = counterIn(roundArg);
  const { live: page, error } = useTournament(code, (counterIn(pageArg) ?? 1) - 1, round);
  useTitle(page?.summary.terms.name ?? "Tournament");
  if (error) return <NoTournament why={error} />;
  if (!page) return <Loading />;

  const turnTo = (number: number, inRound?: number) =>
    router.replace(href("tournament", code, tab, String(number + 1), ...(inRound ? [String(inRound)] : [])));
  const rows = tab === "pairings" ? page.total_boards : page.summary.entrants;
  return (
    <div class="page tournament">
      <div>
        <Heading page={page} />
        {session.isOrganiser.value && <Controls page={page} />}
        <section class="card">
          <Tabs label="Tables" linkTo={(name) => href("tournament", code, name)} tabs={tabs} current={tab} />
          {tab === "standings" && <Standings page={page} />}
          {tab === "pairings" && <Pairings page={page} onRound={(other) => turnTo(0, other)} />}
          {tab === "crosstable" && <Crosstable page={page} />}
          {tab === "entrants" && <Entrants page={page} />}
          <NumberedPager
            page={page.page}
            hasNext={(page.page + 1) * ROWS_A_PAGE < rows}
            onChange={(number) => turnTo(number, round)}
          />
        </section>
      </div>
      <div>
        <RoomChat tournament={code} />
        <Sharing page={page} />
      </div>
    </div>
  );
}

export function NoTournament({ why }: { why: string }) {
  const action = (
    <a class="button primary" href={href("tournaments")}>
      All tournaments
    </a>
  );
  return (
    <Message title="This tournament cannot be opened" action={action}>
      {why}
    </Message>
  );
}

function Heading({ page }: PageProps) {
  const { variants } = useApp();
  const { terms, entrants } = page.summary;
  const variant = variants.find(terms.variant);
  return (
    <section class="card padded">
      <div>
        <h1>
          <bdi>{terms.name}</bdi>
        </h1>
        <small>
          {describeTerms(terms, variants)} · {counted(entrants, "player")}
        </small>
      </div>
      <div class="form screen-only">
        {variant && !isKnownToAll(variant.name) && <RulesLine variant={variant} />}
        <Progress page={page} />
        <Participation page={page} />
      </div>
    </section>
  );
}
