import { useState } from "preact/hooks";
import { useApp } from "../../core/app";
import { useTitle } from "../../core/hooks";
import { href } from "../../core/routes";
import { clockOf } from "../../core/words";
import type { TournamentFormat } from "../../protocol/messages";
import { PaceChoice, paceIn } from "../../setup/pace-choice";
import { VariantChoice } from "../../variants/variant-choice";
import { Check, Choice, Field, type FieldReader, Form } from "../../widgets/form";
import { FORMATS } from "../tournament-words";

/** The terms that are typed. A field that is empty, or that the format lacks, is left to the server. */
function typedTerms(field: FieldReader) {
  const number = (name: string, unit = 1) => (field(name) ? Math.round(Number(field(name)) * unit) : undefined);
  return {
    name: field("name").trim(),
    site: field("site").trim() || undefined,
    clock: clockOf(paceIn(field)),
    rounds: number("rounds"),
    minutes: number("length"),
    starts_at: field("start") ? new Date(field("start")).getTime() : undefined,
    interval_ms: number("interval", 60_000),
    no_show_ms: number("no_show", 1000),
  };
}

export function NewTournament() {
  const { session, router } = useApp();
  const [format, setFormat] = useState<TournamentFormat>("swiss");
  const [variant, setVariant] = useState("standard");
  const [wantsBoards, setWantsBoards] = useState(false);
  const [isRated, setRated] = useState(false);
  const isArena = format === "arena";
  const isOnline = isArena || !wantsBoards;
  useTitle("New tournament");
  const submit = async (field: FieldReader) => {
    const chosen = { format, variant, over_the_board: !isOnline, rated: isOnline && isRated };
    const { tournament } = await session.request("create_tournament", { ...typedTerms(field), ...chosen });
    router.replace(href("tournament", tournament));
  };
  return (
    <div class="page narrow">
      <section class="card padded">
        <h1>New tournament</h1>
        <Form action="Create the tournament" onSubmit={submit}>
          <Field label="Name" name="name" maxLength={60} autocapitalize="sentences" autocomplete="off" required />
          <Choice
            label="Format"
            options={Object.entries(FORMATS) as [TournamentFormat, string][]}
            value={format}
            onChange={setFormat}
          />
          {format === "swiss" && (
            <Field label="Rounds" name="rounds" type="number" min={1} max={30} defaultValue={5} required />
          )}
          {isArena && (
            <Field label="Length in minutes" name="length" type="number" min={1} max={720} defaultValue={60} required />
          )}
          {!isArena && <Check label="Over the board" checked={wantsBoards} onChange={setWantsBoards} />}
          <PaceChoice initial="5+3" />
          <VariantChoice value={variant} onChange={setVariant} />
          {isOnline && <Check label="Rated" checked={isRated} onChange={setRated} />}
          {isOnline && <Schedule isArena={isArena} />}
          <Field label="Site" name="site" hint="Optional. It goes into the exported files." maxLength={60} />
        </Form>
      </section>
    </div>
  );
}

function Schedule({ isArena }: { isArena: boolean }) {
  return (
    <>
      <Field label="Starts at" name="start" type="datetime-local" hint="Leave it empty to start by hand." />
      {!isArena && (
        <Field
          label="Minutes between rounds"
          name="interval"
          hint="Leave it empty to start each round by hand."
          type="number"
          min={0}
          step="any"
        />
      )}
      <Field
        label="Seconds for the first move"
        name="no_show"
        hint="Whoever takes longer is a no-show."
        type="number"
        min={5}
        placeholder={isArena ? "30" : "120"}
      />
    </>
  );
}
