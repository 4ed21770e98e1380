import { useApp } from "../core/app";
import { useNow } from "../core/hooks";
import type { Game } from "./game";
import { OFFERS } from "./game-words";

/** What the opponent has offered, and what their absence allows. */
export function Prompts({ game }: { game: Game }) {
  const { session, toasts } = useApp();
  const { offers, status } = game.state.value;
  const seats = game.seats.value;
  const name = game.opponent?.name;
  const absent = game.away.value.find(({ color }) => !seats.includes(color));
  const claimAt = name && status === "active" ? absent?.claimAt : undefined;
  const now = useNow(claimAt === undefined ? undefined : 250);
  const theirs = name ? offers.filter(({ by }) => !seats.includes(by)) : [];
  const claim = (draw: boolean) => void session.request("claim", { game: game.code, draw }).catch(toasts.report);
  return (
    <>
      <div aria-live="polite">
        {theirs.map(({ kind }) => {
          const answer = (type: "accept" | "decline") =>
            void session.request(type, { game: game.code, kind }).catch(toasts.report);
          return (
            <div key={kind} class="prompt">
              <p>
                <bdi>{name}</bdi> {OFFERS[kind]}.
              </p>
              <button class="button primary" onClick={() => answer("accept")}>
                Accept
              </button>
              <button class="button" onClick={() => answer("decline")}>
                Decline
              </button>
            </div>
          );
        })}
        {claimAt !== undefined && claimAt <= now && (
          <div class="prompt">
            <p>Your opponent has left.</p>
            <button class="button primary" onClick={() => claim(false)}>
              Claim the win
            </button>
            <button class="button" onClick={() => claim(true)}>
              Call it a draw
            </button>
          </div>
        )}
      </div>
      {claimAt !== undefined && claimAt > now && (
        <p class="prompt">Your opponent is away. You can claim the game in {Math.ceil((claimAt - now) / 1000)} s.</p>
      )}
    </>
  );
}
