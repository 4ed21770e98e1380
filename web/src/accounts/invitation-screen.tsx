import { useLayoutEffect, useState } from "preact/hooks";
import { type ScreenProps, useApp } from "../core/app";
import { useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { Field, type FieldReader, Form } from "../widgets/form";
import { Message } from "../widgets/message";
import { HttpsAdvice } from "./https-advice";

/** `/#invitation=CODE`, or `/#invitation` to type one. Only submitting the form spends it. */
export function InvitationScreen({ args: [linked] }: ScreenProps) {
  const { session, router } = useApp();
  const [code, setCode] = useState("");
  const [member, setMember] = useState<string>();
  useTitle("Your invitation");
  // The code is a secret, which must not stay in the address bar or the tab's history.
  useLayoutEffect(() => {
    if (linked === undefined) return;
    setCode(linked);
    setMember(undefined);
    router.replace(href("invitation"));
  }, [linked]);

  const submit = async (field: FieldReader) => {
    if (field("password") !== field("again")) throw new Error("The two passwords differ.");
    const { player, token } = await session.request("accept_invitation", {
      code: code.replace(/^.*#invitation=/, "").trim(), // A whole link will do too.
      password: field("password"),
    });
    session.become(token);
    setCode("");
    setMember(player.name);
  };
  if (member) {
    return (
      <Message title="Welcome to the club">
        You are logged in. Elsewhere, log in as <strong>{member}</strong> with your new password.
      </Message>
    );
  }
  return (
    <div class="page narrow">
      <section class="card padded">
        <h1>Your invitation</h1>
        {isSecureContext ? (
          <Form action="Set my password" onSubmit={submit}>
            <p class="muted">Your club has made an account for you. Choose its password.</p>
            <Field
              label="Invitation code"
              value={code}
              onInput={(event) => setCode(event.currentTarget.value)}
              autocomplete="off"
              maxLength={300}
              required
            />
            <Field
              label="Password"
              name="password"
              type="password"
              autocomplete="new-password"
              hint="At least 8 characters."
              required
            />
            <Field label="Password again" name="again" type="password" autocomplete="new-password" required />
          </Form>
        ) : (
          <HttpsAdvice fragment={`#invitation=${encodeURIComponent(code)}`} />
        )}
      </section>
    </div>
  );
}
