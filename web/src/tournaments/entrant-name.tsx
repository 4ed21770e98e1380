import type { ShownEntrant, StandingsRow } from "../protocol/messages";
import { BotTag } from "../widgets/player-name";
import { ABSENCES } from "./tournament-words";

export const nameOf = (entrant: ShownEntrant) => entrant.real_name ?? entrant.name;

/** The name by which the club knows an entrant, above their account's name, their rating and perhaps their points. */
export function EntrantName({ entrant, withPoints }: { entrant: ShownEntrant; withPoints?: boolean }) {
  const details = [entrant.real_name && entrant.name, entrant.rating, withPoints && `(${entrant.points})`];
  return (
    <span class="entrant">
      <bdi>{nameOf(entrant)}</bdi>
      <BotTag of={entrant} /> <small>{details.filter(Boolean).join(" ")}</small>
    </span>
  );
}

/** An entrant's name, with whatever is special about them just now. */
export function MarkedEntrant({ row }: { row: StandingsRow }) {
  const absence = ABSENCES[row.attendance];
  return (
    <span class="marked-entrant">
      <EntrantName entrant={row.entrant} />
      {absence && <span class="tag">{absence}</span>}
      {row.streak && <span class="tag warning">streak</span>}
    </span>
  );
}
