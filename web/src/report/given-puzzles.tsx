import { useApp } from "../core/app";
import { useReply } from "../core/hooks";
import { href } from "../core/routes";
import { counted } from "../core/words";
import type { Game } from "../game/game";
import { Icon } from "../widgets/icon";

/** Leads a player to their puzzles. Told how many they had `before` the report, it says how many that gave them. */
export function GivenPuzzles({ game, before }: { game: Game; before?: number }) {
  const { session } = useApp();
  return session.offers("puzzles") && game.seats.value.length > 0 ? <Link before={before} /> : null;
}

function Link({ before }: { before?: number }) {
  const { reply } = useReply("puzzles", {});
  if (!reply?.due) return null;
  const given = before === undefined ? 0 : Math.min(reply.due + reply.later - before, reply.due);
  return (
    <a class="button" href={href("puzzles")}>
      <Icon name="target" />
      {given > 0 ? `It gave you ${counted(given, "puzzle")}` : `${counted(reply.due, "puzzle")} due`}
    </a>
  );
}
