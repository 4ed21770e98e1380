import { useState } from "preact/hooks";
import { useApp } from "../../core/app";
import type { ShownEntrant } from "../../protocol/messages";
import { Form, Select } from "../../widgets/form";
import { nameOf } from "../entrant-name";
import { type PageProps, ROWS_A_PAGE } from "../use-tournament";

/** No entrant has these numbers. */
const UNCHOSEN = 0;
const BYE = -1;

/** Seats two entrants, or gives one the bye. A choice survives turning the page, to pair across a large field. */
export function PairingForm({ page }: PageProps) {
  const { session } = useApp();
  const [white, setWhite] = useState<ShownEntrant>();
  const [black, setBlack] = useState<ShownEntrant | "bye">();
  const opponent = black === "bye" ? undefined : black;
  const inSight = [
    ...page.unpaired,
    ...page.standings.filter(({ attendance }) => attendance === "present").map(({ entrant }) => entrant),
    ...page.boards.flatMap((board) => [board.white, board.black]),
    white,
    opponent,
  ];
  const entrants = new Map(inSight.flatMap((entrant) => (entrant ? [[entrant.number, entrant] as const] : [])));
  const options = Array.from(entrants, ([number, each]) => [number, `${nameOf(each)} (${each.points})`] as const).sort(
    (a, b) => a[1].localeCompare(b[1]),
  );
  const submit = async () => {
    if (!white || !black) throw new Error("Choose both sides.");
    const { tournament } = page.summary;
    await session.request("set_pairing", { tournament, white: white.number, black: opponent?.number });
    setWhite(undefined);
    setBlack(undefined);
  };
  return (
    <Form action="Seat them" onSubmit={submit}>
      <div class="row">
        <Select
          label="White"
          options={[[UNCHOSEN, "Choose…"], ...options]}
          value={white?.number ?? UNCHOSEN}
          onChange={(number) => setWhite(entrants.get(number))}
        />
        <Select
          label="Black"
          options={[[UNCHOSEN, "Choose…"], [BYE, "Nobody: the bye"], ...options]}
          value={black === "bye" ? BYE : (black?.number ?? UNCHOSEN)}
          onChange={(number) => setBlack(number === BYE ? "bye" : entrants.get(number))}
        />
      </div>
      <small>
        Those whom they leave meet each other.
        {page.summary.entrants > ROWS_A_PAGE && " Turn the table’s pages to choose among more."}
      </small>
    </Form>
  );
}
