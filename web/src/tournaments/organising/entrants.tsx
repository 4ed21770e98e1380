import { useState } from "preact/hooks";
import { useApp } from "../../core/app";
import { isRefusal, messageOf } from "../../core/connection";
import { patiently } from "../../core/long-jobs";
import { Disclosure } from "../../widgets/disclosure";
import { Form, LongField } from "../../widgets/form";
import { Attendance } from "../attendance";
import { MarkedEntrant } from "../entrant-name";
import type { PageProps } from "../use-tournament";
import { entrantIn } from "./typed";

const MAX_LINES = 1000;
const MAX_LINE_LENGTH = 200;
const MAX_REASONS_SHOWN = 5;

/** Where an organiser adds entrants, and acts for them. */
export function Entrants({ page }: PageProps) {
  const { summary, standings } = page;
  if (summary.status === "finished") return <p class="empty">The tournament is over.</p>;
  return (
    <>
      <div class="padded">
        <AddEntrants page={page} />
      </div>
      <ul class="list">
        {standings.map((row) => (
          <li key={row.entrant.number} class="opens">
            <Disclosure summary={<MarkedEntrant row={row} />}>
              <Attendance summary={summary} row={row} onBehalf />
            </Disclosure>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Takes a list. Lines that are refused stay in the field, to be mended. */
function AddEntrants({ page: { summary } }: PageProps) {
  const { session } = useApp();
  const [text, setText] = useState("");
  const submit = async () => {
    const lines = text.split("\n").filter((line) => /[^\s,;]/.test(line));
    if (lines.length > MAX_LINES || lines.some((line) => line.length > MAX_LINE_LENGTH)) {
      throw new Error(`At most ${MAX_LINES} lines of ${MAX_LINE_LENGTH} characters can be entered at once.`);
    }
    const refused: { line: string; reason: string }[] = [];
    for (const line of lines) {
      const entrant = entrantIn(line);
      try {
        await patiently(() => session.request("add_entrant", { tournament: summary.tournament, ...entrant }));
      } catch (error) {
        const cause = isRefusal(error, "disconnected") ? "The connection was lost." : messageOf(error);
        refused.push({ line, reason: `${entrant.name}: ${cause}` });
      }
    }
    setText(refused.map(({ line }) => line).join("\n"));
    const reasons = refused.slice(0, MAX_REASONS_SHOWN).map(({ reason }) => reason);
    if (refused.length > 0) throw new Error(["The lines that are left were not entered.", ...reasons].join("\n"));
  };
  const who = summary.terms.over_the_board ? "an account’s name or anyone’s real name" : "an account’s name";
  return (
    <Form action="Enter them" onSubmit={submit}>
      <LongField
        label="New entrants"
        hint={`One to a line: ${who}, and perhaps a rating for seeding.`}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        spellcheck={false}
        required
      />
    </Form>
  );
}
