import { useState } from "preact/hooks";
import { useApp } from "../../core/app";
import { capitalized, counted, named } from "../../core/words";
import type { SanctionKind } from "../../protocol/messages";
import { Choice, Field, type FieldReader, Form } from "../../widgets/form";
import { RequestButton } from "../../widgets/request-button";

interface Props {
  /** A name, or a player's id. */
  name: string;
  onDone?: () => void;
}

export function SanctionForm({ name, onDone }: Props) {
  const { session, toasts } = useApp();
  const [kind, setKind] = useState<SanctionKind>("silence");
  const submit = async (field: FieldReader) => {
    const hours = Number(field("hours"));
    await session.request("sanction", { name, kind, hours, reason: field("reason").trim() });
    toasts.show({ text: `The ${kind} holds for ${counted(hours, "hour")}.` });
    onDone?.();
  };
  return (
    <Form action={`${capitalized(kind)} them`} onSubmit={submit}>
      <Choice label="Sanction" options={named(["silence", "ban"])} value={kind} onChange={setKind} />
      <Field
        label="Reason"
        name="reason"
        hint="They are told it."
        maxLength={500}
        autocapitalize="sentences"
        required
      />
      <Field
        label="Hours"
        name="hours"
        hint="A week has 168."
        type="number"
        min={1}
        max={8784}
        defaultValue={24}
        required
      />
    </Form>
  );
}

export function LiftButton({ name, kind, onDone }: Props & { kind: SanctionKind }) {
  const { toasts } = useApp();
  const confirm = () => {
    toasts.show({ text: `The ${kind} is lifted.` });
    onDone?.();
  };
  return (
    <RequestButton type="lift_sanction" fields={{ name, kind }} onDone={confirm}>
      Lift the {kind}
    </RequestButton>
  );
}

/** Reaches guests too, whom the list of members lacks. */
export function SanctionByName() {
  const [name, setName] = useState("");
  return (
    <>
      <Field
        label="Player"
        hint="An account, a guest who is online, or a player’s id."
        value={name}
        maxLength={64}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <SanctionForm name={name.trim()} />
      <div class="buttons">
        <LiftButton name={name.trim()} kind="silence" />
        <LiftButton name={name.trim()} kind="ban" />
      </div>
    </>
  );
}
