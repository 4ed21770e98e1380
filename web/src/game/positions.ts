import { turnOf } from "../board/position";
import { opposite } from "../core/words";
import type { Color, ReplayPosition, State } from "../protocol/messages";

export const positionOf = (state: State): ReplayPosition => ({
  fen: state.fen,
  check: state.check,
  move: state.last_move ?? undefined,
  opening: state.opening,
  clock_ms: state.last_move ? state.clock?.[`${opposite(state.turn)}_ms`] : undefined,
});

/** What that side had left at that ply. Nothing before its first move. */
export const clockAt = (positions: ReplayPosition[], ply: number, color: Color) =>
  positions.findLast(({ move, fen }, at) => at <= ply && move && turnOf(fen) !== color)?.clock_ms;

/**
 * A game's positions from its start, after this state: what a takeback has undone goes, and the state's own is added if
 * none is missing before it. Fewer than `ply + 1` means that the rest must come from `replay`.
 */
export function positionsAfter(known: ReplayPosition[], state: State) {
  const { moves } = state;
  const parting = moves ? known.findIndex((each, ply) => ply > 0 && each.move?.uci !== moves[ply - 1]) : -1;
  const kept = known.slice(0, parting < 0 ? state.ply : Math.min(parting, state.ply));
  return kept.length === state.ply ? [...kept, positionOf(state)] : kept;
}
