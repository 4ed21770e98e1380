import { useApp } from "../core/app";
import { useTitle } from "../core/hooks";
import { Progress } from "../learning/lazy";
import { Choice, Field, type FieldReader, Form } from "../widgets/form";
import { Loading } from "../widgets/message";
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
  useTitle("Account");
  if (!player) return <Loading />;
  const logOut = () => session.request("logout", {}).then(() => session.become(undefined), toasts.report);
  return (
    <div class="page narrow">
      <header>
        <h1>
          <bdi>{player.name}</bdi>
        </h1>
        {player.account ? (
          <button class="button" onClick={() => void logOut()}>
            Log out
          </button>
        ) : (
          <span class="tag">Guest</span>
        )}
      </header>
      {player.account ? <Standings name={player.name} /> : <Entry />}
      <Progress />
      <section class="card padded">
        <Choice label="Theme" options={THEMES} value={theme.value} onChange={(value) => (theme.value = value)} />
        {player.account ? <PasswordChange /> : <GuestName />}
      </section>
      {player.account && <SshKeys />}
    </div>
  );
}

function PasswordChange() {
  const { session, toasts } = useApp();
  const submit = async (field: FieldReader) => {
    await session.request("change_password", { password: field("password"), new_password: field("new_password") });
    toasts.show({ text: "Your password is changed, and your other devices are logged out." });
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
