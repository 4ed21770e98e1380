import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import { useReply, useTitle } from "../core/hooks";
import { ApiTokens, Progress } from "../learning/lazy";
import { Choice, Field, type FieldReader, Form } from "../widgets/form";
import { Loading } from "../widgets/message";
import { BotTag } from "../widgets/player-name";
import { Entry } from "./entry";
import { SshKeys } from "./ssh-keys";
import { Standings } from "./standings";

const THEMES = [
  ["system", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

/** The visitor's own page: their ratings or the way to an account, and this browser's settings. */
export function AccountScreen() {
  const { session, theme, toasts } = useApp();
  const player = session.player.value;
  const [passwordChanges, setPasswordChanges] = useState(0);
  useTitle("Account");
  if (!player) return <Loading />;
  const logOut = () => session.request("logout", {}).then(() => session.become(undefined), toasts.report);
  return (
    <div class="page narrow">
      <header>
        <h1>
          <bdi>{player.name}</bdi>
          <BotTag of={player} />
        </h1>
        {player.account ? (
          <button class="button" onClick={() => void logOut()}>
            Log out
          </button>
        ) : (
          <span class="tag">Guest</span>
        )}
      </header>
      {player.account ? <OwnStandings name={player.name} /> : <Entry />}
      <Progress />
      <section class="card padded">
        <Choice label="Theme" options={THEMES} value={theme.value} onChange={(value) => (theme.value = value)} />
        {player.account ? <PasswordChange onChanged={() => setPasswordChanges((count) => count + 1)} /> : <GuestName />}
      </section>
      {player.account && (
        // A new password revokes the keys and the tokens, so they are asked for again.
        <Fragment key={passwordChanges}>
          <SshKeys />
          {session.offers("api_tokens") && <ApiTokens />}
        </Fragment>
      )}
    </div>
  );
}

function OwnStandings({ name }: { name: string }) {
  return <Standings {...useReply("profile", { name })} />;
}

function PasswordChange({ onChanged }: { onChanged: () => void }) {
  const { session, toasts } = useApp();
  const submit = async (field: FieldReader) => {
    await session.request("change_password", { password: field("password"), new_password: field("new_password") });
    toasts.show({ text: "Your password is changed. Your other devices and API tokens are logged out." });
    onChanged();
  };
  if (!isSecureContext) return null;
  return (
    <details>
      <summary>Change your password</summary>
      <Form action="Change the password" onSubmit={submit}>
        <Field label="Current password" name="password" type="password" autocomplete="current-password" required />
        <Field label="New password" name="new_password" type="password" autocomplete="new-password" required />
      </Form>
    </details>
  );
}

function GuestName() {
  const { session, games } = useApp();
  const submit = (field: FieldReader) => {
    if (games.unfinished.peek().length > 0)
      throw new Error("Finish your games first: they belong to your present name.");
    session.becomeGuest(field("guest").trim());
  };
  return (
    <details>
      <summary>Play under another name</summary>
      <Form action="Take this name" onSubmit={submit}>
        <Field
          label="Guest name"
          name="guest"
          hint="You start afresh, without your history."
          autocomplete="nickname"
          required
          maxLength={32}
        />
      </Form>
    </details>
  );
}
