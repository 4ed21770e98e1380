import { useState } from "preact/hooks";
import { useApp } from "../../core/app";
import { href } from "../../core/routes";
import type { Member } from "../../protocol/messages";
import { Disclosure } from "../../widgets/disclosure";
import { Check, Field, type FieldReader, Form } from "../../widgets/form";
import { LiftButton, SanctionForm } from "./sanctions";

interface Props {
  member: Member;
  onChange: () => void;
}

/** What an organiser can do about one member. */
export function MemberControls({ member, onChange }: Props) {
  const { player } = member;
  return (
    <>
      <div class="buttons">
        {member.invited && (
          <a class="button" href={href("club", "invitations", player.name)}>
            Invite
          </a>
        )}
        {member.silenced && <LiftButton name={player.id} kind="silence" onDone={onChange} />}
        {member.banned && <LiftButton name={player.id} kind="ban" onDone={onChange} />}
      </div>
      <Disclosure summary="Rename">
        <RenameForm member={member} onChange={onChange} />
      </Disclosure>
      <Disclosure summary="Silence or ban">
        <SanctionForm name={player.id} onDone={onChange} />
      </Disclosure>
    </>
  );
}

function RenameForm({ member: { player, real_name = "" }, onChange }: Props) {
  const { session, toasts } = useApp();
  const [allowsLookAlike, setAllowsLookAlike] = useState(false);
  const submit = async (field: FieldReader) => {
    const changed = (name: string, before: string) => (field(name).trim() === before ? undefined : field(name).trim());
    await session.request("rename_member", {
      name: player.name,
      new_name: changed("name", player.name),
      real_name: changed("real_name", real_name),
      allow_look_alike: allowsLookAlike,
    });
    toasts.show({ text: "The names are saved." });
    onChange();
  };
  return (
    <Form action="Save the names" onSubmit={submit}>
      <Field label="Account name" name="name" defaultValue={player.name} maxLength={64} autocomplete="off" required />
      <Field label="Real name" name="real_name" defaultValue={real_name} maxLength={60} autocomplete="off" />
      <Check label="Allow a look-alike" checked={allowsLookAlike} onChange={setAllowsLookAlike} />
    </Form>
  );
}
