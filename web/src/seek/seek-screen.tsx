import { useState } from "preact/hooks";
import { type ScreenProps, useApp } from "../core/app";
import { isRefusal, messageOf } from "../core/connection";
import { useOnline, useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { timingOf } from "../core/words";
import type { Player } from "../protocol/messages";
import { PlayerName } from "../widgets/player-name";

/** `/#seek/PACE/VARIANT[/rated]`. The seek stands while this shows, and game/alerts.ts opens the game that it brings. */
export function SeekScreen({ args }: ScreenProps) {
  const { session, router, toasts, variants } = useApp();
  const [pace = "", variant = "standard", rated] = args;
  const kind = { ...timingOf(pace), variant, rated: rated === "rated" };
  const [bot, setBot] = useState<Player>();
  const [error, setError] = useState<string>();
  const title = error ? "That game cannot be had" : "Looking for an opponent";
  useTitle(title);
  useOnline(() => {
    if (router.route.peek().screen !== "seek") return; // We were paired while the connection was down.
    setError(undefined);
    session.request("seek", kind).then(
      (reply) => setBot(reply.bot),
      (why: unknown) => setError(isRefusal(why, "disconnected") ? undefined : messageOf(why)),
    );
    return () => session.tell("cancel_seek", {});
  }, [args.join("/")]);

  const challenge = (name: string) =>
    session
      .request("challenge", { ...kind, name, private: !kind.rated })
      .then(({ game }) => router.replace(href("game", game)), toasts.report);
  return (
    <div class="page narrow">
      <section class="card padded centred">
        <h1>{title}</h1>
        <p class="muted">{variants.describe(kind)}</p>
        {error ? (
          <p class="note error" role="alert">
            {error}
          </p>
        ) : (
          <div class="spinner" />
        )}
        <button class="button" onClick={() => router.replace(href("home"))}>
          Cancel
        </button>
      </section>
      <section class="card padded centred">
        <h2>Nobody about?</h2>
        <div class="row wrap">
          <a class="button" href={href("new", "friend")}>
            Invite a friend
          </a>
          {session.offers("computer") && (
            <a class="button" href={href("new", "computer")}>
              Play the computer
            </a>
          )}
          {bot && (
            <button class="button" onClick={() => void challenge(bot.name)}>
              Play <PlayerName player={bot} />
            </button>
          )}
        </div>
      </section>
    </div>
  );
}
