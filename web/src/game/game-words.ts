import { capitalized, describeReason, isKnownToAll, winnerOf } from "../core/words";
import type { OfferKind, State } from "../protocol/messages";

/** Follows the name of whoever made the offer. */
export const OFFERS: Record<OfferKind, string> = {
  draw: "offers a draw",
  takeback: "asks to take back a move",
  rematch: "offers a rematch",
};

/** Such as "White wins by checkmate". */
export function verdictOf(
  { result, reason, ending, declined, variant }: Pick<State, "result" | "reason" | "ending" | "declined" | "variant">,
  inTournament = false,
) {
  if (declined) return "The challenge was declined";
  if (inTournament && reason === "aborted") return "Not played out: a no-show, or settled by the organiser";
  if (!reason || reason === "aborted") return "The game was aborted";
  const winner = winnerOf(result);
  if (winner) return `${capitalized(winner)} wins ${ending ?? describeReason(reason)}`;
  if (reason === "timeout" || reason === "resignation" || reason === "abandonment") {
    return `Draw: ${reason} against a side that cannot ${isKnownToAll(variant) ? "mate" : "win"}`;
  }
  return `Draw ${ending ?? describeReason(reason)}`;
}
