import { type ScreenProps, useApp } from "../core/app";
import { useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { Progress } from "../learning/lazy";
import { RequestButton } from "../widgets/request-button";
import { Standings } from "./standings";

/** `/#player/NAME`: anyone's ratings. */
export function PlayerScreen({ args: [name = ""] }: ScreenProps) {
  const { session, router } = useApp();
  useTitle(name);
  return (
    <div class="page narrow">
      <header>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        {name !== session.player.value?.name && (
          <a class="button primary" href={href("new", "challenge", name)}>
            Challenge
          </a>
        )}
      </header>
      <Standings name={name} />
      {name === session.player.value?.name && <Progress />}
      {session.offers("watch_player") && name !== session.player.value?.name && (
        <RequestButton type="watch_player" fields={{ name }} onDone={({ game }) => router.go(href("game", game))}>
          Watch their game
        </RequestButton>
      )}
    </div>
  );
}
