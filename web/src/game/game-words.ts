import { capitalized, describeReason, isKnownToAll, winnerOf } from "../core/words";
import type { OfferKind, State } from "../protocol/messages";

/** Follows the name of whoever made the offer. */
export const OFFERS: Record<OfferKind, string> = {
  draw: "offers a draw",
  takeback: "asks to take back a move",
  rematch: "offers a rematch",
};

const DECLINES: Record<NonNullable<State["decline_reason"]>, string> = {
  later: "ask again later",
  too_fast: "the clock is too fast",
  too_slow: "the clock is too slow",
  time_control: "not with that clock",
  rated: "ask for a rated game",
  casual: "ask for a casual game",
  standard: "ask for standard chess",
  variant: "not in that variant",
  no_bot: "not against a bot",
  only_bot: "only against bots",
};

type Ending = Pick<State, "result" | "reason" | "ending" | "declined" | "decline_reason" | "variant">;

/** Such as "White wins by checkmate". */
export function verdictOf({ result, reason, ending, declined, decline_reason, variant }: Ending, inTournament = false) {
  if (decline_reason) return `Declined: ${DECLINES[decline_reason]}`;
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
