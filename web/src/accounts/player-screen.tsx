import { type ScreenProps, useApp } from "../core/app";
import { useReply, useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { Progress } from "../learning/lazy";
import { BotTag } from "../widgets/player-name";
import { RequestButton } from "../widgets/request-button";
import { Standings } from "./standings";

/** `/#player/NAME`: anyone's ratings. */
export function PlayerScreen({ args: [name = ""] }: ScreenProps) {
  const { session, router } = useApp();
  const asked = useReply("profile", { name });
  useTitle(name);
  return (
    <div class="page narrow">
      <header>
        <h1>
          <bdi>{name}</bdi>
          <BotTag of={asked.reply?.profile.player} />
        </h1>
        {name !== session.player.value?.name && (
          <a class="button primary" href={href("new", "challenge", name)}>
            Challenge
          </a>
        )}
      </header>
      <Standings {...asked} />
      {name === session.player.value?.name && <Progress />}
      {session.offers("watch_player") && name !== session.player.value?.name && (
        <RequestButton type="watch_player" fields={{ name }} onDone={({ game }) => router.go(href("game", game))}>
          Watch their game
        </RequestButton>
      )}
    </div>
  );
}
