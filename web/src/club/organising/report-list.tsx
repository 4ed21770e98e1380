import { useApp } from "../../core/app";
import { useOnline, useReply } from "../../core/hooks";
import { href } from "../../core/routes";
import { timeText } from "../../core/words";
import type { Report } from "../../protocol/messages";
import { Disclosure } from "../../widgets/disclosure";
import { Empty, Loading } from "../../widgets/message";
import { PlayerName } from "../../widgets/player-name";
import { RequestButton } from "../../widgets/request-button";
import { SanctionByName, SanctionForm } from "./sanctions";

export function ReportList() {
  const { session } = useApp();
  const { reply, error, refresh } = useReply("reports", {});
  useOnline(() => session.on("reported", refresh), []);
  if (!reply) return <Loading error={error} />;
  return (
    <>
      {reply.open === 0 && <Empty>No report is open.</Empty>}
      {reply.reports.map((report) => (
        <OpenReport key={report.number} report={report} onClose={refresh} />
      ))}
      <div class="padded">
        {reply.open > reply.reports.length && (
          <small>{reply.open - reply.reports.length} more will show as these are closed.</small>
        )}
        <Disclosure summary="Silence, ban or lift by name">
          <SanctionByName />
        </Disclosure>
      </div>
    </>
  );
}

function OpenReport({ report, onClose }: { report: Report; onClose: () => void }) {
  const { number, at, from, about, reason, game, chat } = report;
  return (
    <article class="padded report" aria-label={`Report ${number}`}>
      <div>
        <PlayerName player={from} linked /> reports <PlayerName player={about} linked />
        <small>
          {timeText(at)}
          {!about.account && ` · A guest with the id ${about.id}`}
        </small>
      </div>
      <bdi>{reason}</bdi>
      {chat.length > 0 && (
        <blockquote>
          {chat.map(({ name, text }, index) => (
            <p key={index}>
              <bdi class="muted">{name}</bdi> <bdi>{text}</bdi>
            </p>
          ))}
        </blockquote>
      )}
      <Disclosure summary="Silence or ban">
        <SanctionForm name={about.id} />
      </Disclosure>
      <div class="buttons">
        {game && (
          <a class="button" href={href("game", game)}>
            See the game
          </a>
        )}
        <RequestButton type="close_report" fields={{ number }} onDone={onClose}>
          Close the report
        </RequestButton>
      </div>
    </article>
  );
}
