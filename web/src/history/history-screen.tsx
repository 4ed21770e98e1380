import "./history.css";
import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import { download } from "../core/download";
import { useReply, useTitle } from "../core/hooks";
import { allParts } from "../core/long-jobs";
import { href } from "../core/routes";
import type { Session } from "../core/session";
import { dateText, describeReason, opposite, signed, winnerOf } from "../core/words";
import type { GameSummary, Reply } from "../protocol/messages";
import { Figure } from "../widgets/figure";
import { Icon } from "../widgets/icon";
import { Empty, Loading } from "../widgets/message";
import { Pager } from "../widgets/pager";
import { PlayerName } from "../widgets/player-name";
import { RequestButton } from "../widgets/request-button";

async function exportAll(session: Session) {
  const parts = await allParts<Reply<"export">>((from) => session.request("export", { from }));
  download(
    "games",
    "pgn",
    parts.map(({ pgn }) => `${pgn.trimEnd()}\n\n`),
  );
}

export function HistoryScreen() {
  const { session, toasts } = useApp();
  const [trail, setTrail] = useState<number[]>([]);
  const [isSaving, setSaving] = useState(false);
  const { reply, error } = useReply("history", { from: trail.at(-1) });
  useTitle("History");
  const save = async () => {
    setSaving(true);
    await exportAll(session).catch(toasts.report);
    setSaving(false);
  };
  return (
    <div class="page">
      <header>
        <h1>History</h1>
        {!!reply?.history.games.length && (
          <button class="button" disabled={isSaving} onClick={() => void save()}>
            <Icon name="download" />
            All as PGN
          </button>
        )}
      </header>
      <section class="card">
        {!reply && <Loading error={error} />}
        {reply?.history.games.length === 0 && <Empty>Your finished games will be here, to replay and download.</Empty>}
        <ul class="list">
          {reply?.history.games.map((summary) => (
            <Row key={summary.game} summary={summary} />
          ))}
        </ul>
        <Pager trail={trail} next={reply?.history.next} onChange={setTrail} />
      </section>
    </div>
  );
}

function Row({ summary }: { summary: GameSummary }) {
  const { session, variants, router } = useApp();
  const color = summary.white.id === session.player.value?.id ? "white" : "black";
  const winner = winnerOf(summary.result);
  const [outcome, tone] = winner ? (winner === color ? ["Won", "gain"] : ["Lost", "loss"]) : ["Drawn", ""];
  const change = summary.changes.find((each) => each.color === color);
  return (
    <li class="history-row">
      <a href={href("game", summary.game)}>
        <span class="medal" role="img" aria-label={`As ${color} against`}>
          <Figure color={color} letter="k" />
        </span>
        <p>
          <PlayerName player={summary[opposite(color)]} />
          <small>
            {variants.describe(summary)} · <time>{dateText(summary.finished_at)}</time>
          </small>
        </p>
        <p class="trailing">
          <strong class={tone}>
            {outcome} {change && signed(change.after - change.before)}
          </strong>
          <small>{describeReason(summary.reason)}</small>
        </p>
      </a>
      {session.offers("analysis") && (
        <RequestButton
          type="analyse"
          fields={{ game: summary.game }}
          onDone={() => router.go(href("game", summary.game))}
        >
          <Icon name="graph" />
          Analyse
        </RequestButton>
      )}
    </li>
  );
}
