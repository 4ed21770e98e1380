import { useState } from "preact/hooks";
import { type ScreenProps, useApp } from "../../core/app";
import { allParts } from "../../core/long-jobs";
import { isLoopback } from "../../core/loopback";
import { counted, timeText } from "../../core/words";
import type { MemberInvitation, Reply } from "../../protocol/messages";
import { Form } from "../../widgets/form";
import { Empty } from "../../widgets/message";
import { PrintButton } from "../../widgets/print-button";
import { QrCode } from "../../widgets/qr-code";

/** A sheet to print and cut up: for one member, or for all who lack a password. Only the button makes codes. */
export function Invitations({ args: [name] }: ScreenProps) {
  const { session } = useApp();
  const [invitations, setInvitations] = useState<MemberInvitation[]>();
  const make = async () => {
    const parts = await allParts<Reply<"invite_members">>((after) =>
      session.request("invite_members", { name, after }),
    );
    setInvitations(parts.flatMap((part) => part.invitations));
  };
  if (!invitations) {
    return (
      <div class="padded">
        <Form action={name ? "Make the invitation" : "Make the invitations"} onSubmit={make}>
          <p>
            This makes a new code for {name ? <bdi>{name}</bdi> : "each member who has yet to set a password"}. Earlier
            codes stay good until one is spent.
          </p>
        </Form>
      </div>
    );
  }
  if (invitations.length === 0) return <Empty>Every member has set a password.</Empty>;
  return (
    <>
      <div class="toolbar screen-only">
        <p>
          {counted(invitations.length, "invitation")}
          <small>Whoever has a code can take the account.</small>
        </p>
        <PrintButton />
      </div>
      <ul class="invitations">
        {invitations.map((invitation) => (
          <Slip key={invitation.name} invitation={invitation} />
        ))}
      </ul>
    </>
  );
}

function Slip({ invitation: { name, real_name, code, link, expires_at } }: { invitation: MemberInvitation }) {
  // The organiser's own address is known to take passwords, but `localhost` works for nobody else.
  const url = (isLoopback(location.hostname) ? link : undefined) ?? `${location.origin}/#invitation=${code}`;
  return (
    <li>
      <QrCode text={url} />
      <div>
        <h2>
          <bdi>{real_name ?? name}</bdi>
        </h2>
        <p>
          Your account is <strong>{name}</strong>. To set its password, scan this or open:
        </p>
        <code>{url}</code>
        <p>
          Code: <code>{code}</code>
        </p>
        <small>Good once, until {timeText(expires_at)}.</small>
      </div>
    </li>
  );
}
