import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import { useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { Field, type FieldReader, Form } from "../widgets/form";
import { HttpsAdvice } from "./https-advice";

/** Takes the place of every screen at a server that admits no guests. The address stays, so a link still leads on. */
export function EntryScreen() {
  useTitle("Members only");
  return (
    <div class="page narrow">
      <header>
        <h1>Members only</h1>
      </header>
      <p class="muted">This server takes no guests.</p>
      <Entry />
    </div>
  );
}

/** Logging in and registering. */
export function Entry() {
  const { session } = useApp();
  const [wantsNew, setWantsNew] = useState(false);
  const registration = session.registration.value;
  const isNew = wantsNew && registration !== "closed";
  const submit = async (field: FieldReader) => {
    const fields = { name: field("name").trim(), password: field("password") };
    const { token } = await (isNew
      ? session.request("register", { ...fields, club_code: field("club_code") || undefined })
      : session.request("login", fields));
    session.become(token);
  };
  return (
    <section class="card padded">
      <h2>{isNew ? "Register" : "Log in"}</h2>
      {!isSecureContext && <HttpsAdvice />}
      {isSecureContext && (
        <Form key={isNew} action={isNew ? "Register" : "Log in"} onSubmit={submit}>
          {isNew && <p class="muted">An account keeps your games, gives you ratings, and works from any device.</p>}
          <Field label="Name" name="name" autocomplete="username" required maxLength={64} />
          <Field
            label="Password"
            name="password"
            type="password"
            autocomplete={isNew ? "new-password" : "current-password"}
            hint={isNew ? "At least 8 characters." : undefined}
            required
          />
          {isNew && registration === "club_code" && (
            <Field label="Club code" name="club_code" autocomplete="off" required />
          )}
        </Form>
      )}
      {isSecureContext && registration !== "closed" && (
        <button class="text-button" onClick={() => setWantsNew(!isNew)}>
          {isNew ? "I have an account already" : "New here? Make an account"}
        </button>
      )}
      <a class="text-button" href={href("invitation")}>
        I have an invitation
      </a>
    </section>
  );
}
