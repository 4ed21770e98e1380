import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import { useInterval, useReply } from "../core/hooks";
import { href } from "../core/routes";
import { dateText } from "../core/words";
import type { Member } from "../protocol/messages";
import { Disclosure } from "../widgets/disclosure";
import { Empty, Loading } from "../widgets/message";
import { Pager } from "../widgets/pager";
import { BotTag, ratingText } from "../widgets/player-name";
import { BlockOrReport } from "./block-or-report";
import { MemberControls } from "./organising/member-controls";

/** The server does not tell who comes and goes. */
const REFRESH_MS = 20_000;

export function MemberList() {
  const [trail, setTrail] = useState<string[]>([]);
  const { reply, error, refresh } = useReply("members", { after: trail.at(-1) });
  useInterval(refresh, REFRESH_MS);
  return (
    <>
      {!reply && <Loading error={error} />}
      {reply?.members.length === 0 && <Empty>Nobody has an account here yet.</Empty>}
      <ul class="list">
        {reply?.members.map((member) => (
          <li key={member.player.id} class="opens">
            <Disclosure summary={<Summary member={member} />}>
              <Actions member={member} onChange={refresh} />
            </Disclosure>
          </li>
        ))}
      </ul>
      <Pager trail={trail} next={reply?.next} onChange={setTrail} />
    </>
  );
}

function Summary({ member }: { member: Member }) {
  const { variants } = useApp();
  const { player, real_name, last_visit, playing, online } = member;
  const marks = (["organiser", "invited", "silenced", "banned"] as const).filter((mark) => member[mark]);
  return (
    <>
      <span class="member">
        <span>
          <strong>
            <bdi>{real_name ?? player.name}</bdi>
          </strong>{" "}
          {real_name && <bdi class="rating">{player.name}</bdi>}
        </span>
        <small>
          {(playing || online) && <span class="tag good">{playing ? "playing" : "online"}</span>}
          <BotTag of={player} />
          {marks.map((mark) => (
            <span key={mark} class={mark === "silenced" || mark === "banned" ? "tag warning" : "tag"}>
              {mark}
            </span>
          ))}
          {!online && last_visit !== undefined && `Last here ${dateText(last_visit)}`}
        </small>
      </span>
      {player.rating && (
        <span class="trailing">
          <strong>{ratingText(player.rating)}</strong>
          <small>{member.category && variants.titleOf(member.category)}</small>
        </span>
      )}
    </>
  );
}

function Actions({ member, onChange }: { member: Member; onChange: () => void }) {
  const { session } = useApp();
  const { player, game } = member;
  const isOther = player.id !== session.player.value?.id;
  return (
    <>
      <div class="buttons">
        {isOther && (
          <a class="button primary" href={href("new", "challenge", player.name)}>
            Challenge
          </a>
        )}
        {isOther && game && (
          <a class="button" href={href("game", game)}>
            Watch
          </a>
        )}
        <a class="button" href={href("player", player.name)}>
          Ratings
        </a>
      </div>
      {isOther && <BlockOrReport player={player} />}
      {session.isOrganiser.value && <MemberControls member={member} onChange={onChange} />}
    </>
  );
}
