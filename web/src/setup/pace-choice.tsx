import { useState } from "preact/hooks";
import { clockOf, daysOf, named } from "../core/words";
import { Choice, Field, type FieldReader } from "../widgets/form";
import { DEFAULT_SETUP, PACES } from "./setup";

/** The pace that a form's `PaceChoice` holds. */
export function paceIn(field: FieldReader) {
  if (field("pace") === "days") return `${Number(field("days"))}d`;
  return field("pace") === "custom" ? `${Number(field("minutes"))}+${Number(field("increment"))}` : field("pace");
}

interface Props {
  initial: string;
  offersDays?: boolean;
  /** Told when a ready-made pace is chosen. */
  onChoose?: (pace: string) => void;
}

export function PaceChoice({ initial, offersDays, onChoose }: Props) {
  const ready = [...PACES, "untimed"];
  const [picked, setPicked] = useState(ready.includes(initial) ? initial : daysOf(initial) ? "days" : "custom");
  const choice = picked === "days" && !offersDays ? DEFAULT_SETUP.pace : picked;
  const choose = (pace: string) => {
    setPicked(pace);
    if (ready.includes(pace)) onChoose?.(pace);
  };
  return (
    <>
      <Choice
        label="Minutes + seconds a move"
        options={named([...ready, "custom", ...(offersDays ? ["days"] : [])])}
        value={choice}
        onChange={choose}
      />
      <input type="hidden" name="pace" value={choice} />
      {choice === "custom" && <CustomPace pace={initial} />}
      {choice === "days" && (
        <Field
          label="Days a move"
          name="days"
          hint="From 1 to 14. The game waits for you on the home screen."
          type="number"
          min={1}
          max={14}
          required
          defaultValue={daysOf(initial) ?? 3}
        />
      )}
    </>
  );
}

function CustomPace({ pace }: { pace: string }) {
  const [minutes, increment] = (clockOf(pace) ? pace : DEFAULT_SETUP.pace).split("+");
  return (
    <div class="row">
      <Field
        label="Minutes"
        name="minutes"
        type="number"
        min={0.25}
        max={180}
        step={0.25}
        required
        defaultValue={minutes}
      />
      <Field
        label="Seconds a move"
        name="increment"
        type="number"
        min={0}
        max={180}
        required
        defaultValue={increment}
      />
    </div>
  );
}
