import { useApp } from "../core/app";
import type { Game } from "./game";

/** The last named position up to that one. Its room is kept, so that the first move shifts nothing. */
export function OpeningLine({ game, ply }: { game: Game; ply: number }) {
  const { session } = useApp();
  if (!session.offers("openings") || game.state.value.variant !== "standard") return null;
  const opening = game.openingAt(ply);
  return (
    <small class="opening-line" title={opening?.name}>
      <strong>{opening?.eco}</strong> <bdi>{opening?.name}</bdi>
    </small>
  );
}
