import { useApp } from "../core/app";
import { href } from "../core/routes";
import { PlayerName } from "../widgets/player-name";

/** The oldest challenge, on any screen but a timed game of ours. Opening its game is what accepts it. */
export function ChallengePrompt() {
  const { challenges, games, router, session, toasts, variants } = useApp();
  const [challenge, ...others] = challenges.open.value;
  const { screen, args } = router.route.value;
  // It would cover part of the game, and one stray tap would leave a running clock behind.
  const isOnTheClock = games.unfinished.value.some(
    ({ code, state }) => screen === "game" && code === args[0] && state.value.status === "active" && state.value.clock,
  );
  if (!challenge || isOnTheClock) return null;
  const { game } = challenge;
  return (
    <div class="toast challenge">
      <p>
        <PlayerName player={challenge.from} /> challenges you
        <small>
          {variants.describe(challenge)}
          {challenge.fen !== undefined && " · from a set position"}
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
