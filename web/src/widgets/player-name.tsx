import { href } from "../core/routes";
import type { Player, Rating } from "../protocol/messages";

export const ratingText = ({ value, provisional }: Rating) => `${value}${provisional ? "?" : ""}`;

export const BotTag = ({ of }: { of?: { bot?: boolean } }) =>
  of?.bot ? (
    <>
      {" "}
      <span class="tag">bot</span>
    </>
  ) : null;

/** `<bdi>` keeps a right-to-left name from rearranging the words around it. */
export function PlayerName({ player, linked }: { player: Player; linked?: boolean }) {
  const name = <bdi>{player.name}</bdi>;
  return (
    <span class="player-name">
      {linked && player.account ? <a href={href("player", player.name)}>{name}</a> : name}
      <BotTag of={player} />
      {player.rating && <span class="rating">{ratingText(player.rating)}</span>}
    </span>
  );
}
