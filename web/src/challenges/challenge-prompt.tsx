import { useApp } from "../core/app";
import { href } from "../core/routes";
import { describeKind } from "../core/words";
import { PlayerName } from "../widgets/player-name";

/** The oldest challenge, on whatever screen is showing. Opening its game is what accepts it. */
export function ChallengePrompt() {
  const { challenges, session, toasts } = useApp();
  const [challenge, ...others] = challenges.open.value;
  if (!challenge) return null;
  const { game } = challenge;
  return (
    <div class="toast challenge">
      <p>
        <PlayerName player={challenge.from} /> challenges you
        <small>
          {describeKind(challenge)}
          {others.length > 0 && ` · ${others.length} more waiting`}
        </small>
      </p>
      <a class="button primary" href={href("game", game)}>
        Accept
      </a>
      <button class="button" onClick={() => void session.request("decline_challenge", { game }).catch(toasts.report)}>
        Decline
      </button>
    </div>
  );
}
