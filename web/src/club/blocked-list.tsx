import { useReply } from "../core/hooks";
import { Empty, Loading } from "../widgets/message";
import { PlayerName } from "../widgets/player-name";
import { RequestButton } from "../widgets/request-button";

export function BlockedList() {
  const { reply, error, refresh } = useReply("blocked", {});
  if (!reply) return <Loading error={error} />;
  if (reply.players.length === 0) {
    return <Empty>You have blocked nobody. Blocking a player stops their chat, challenges and casual pairings.</Empty>;
  }
  return (
    <ul class="list">
      {reply.players.map((player) => (
        <li key={player.id}>
          <p>
            <PlayerName player={player} linked />
          </p>
          <RequestButton type="block" fields={{ name: player.id, blocked: false }} onDone={refresh}>
            Unblock
          </RequestButton>
        </li>
      ))}
    </ul>
  );
}
