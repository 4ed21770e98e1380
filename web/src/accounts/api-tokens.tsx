import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import { useReply } from "../core/hooks";
import { dateText } from "../core/words";
import type { ApiToken, Reply, Scope } from "../protocol/messages";
import { CopyField } from "../widgets/copy-field";
import { Disclosure } from "../widgets/disclosure";
import { Check, Field, type FieldReader, Form } from "../widgets/form";
import { Loading } from "../widgets/message";
import { RequestButton } from "../widgets/request-button";

type NewToken = Reply<"create_api_token">;

const PURPOSES: readonly (readonly [Scope, string])[] = [
  ["challenge:read", "See challenges"],
  ["challenge:write", "Make and answer them"],
  ["board:play", "Play as a person"],
  ["bot:play", "Play as a bot"],
];

/** The tokens with which programs play as this account, and the way to make it a bot. */
export function ApiTokens() {
  const isBot = !!useApp().session.player.value?.bot;
  const { reply, error, refresh } = useReply("api_tokens", {});
  const [made, setMade] = useState<NewToken>();
  const onMade = (token: NewToken) => {
    setMade(token);
    refresh();
  };
  const onRevoked = ({ fingerprint }: ApiToken) => {
    if (made?.api_token.fingerprint === fingerprint) setMade(undefined);
    refresh();
  };
  return (
    <section class="card" aria-label="API tokens">
      <div class="padded">
        <div>
          <h2>API tokens</h2>
          <small>With one, a bot or an electronic board plays as you, through the Lichess API at this address.</small>
        </div>
        {made ? (
          <Secret made={made} onDone={() => setMade(undefined)} />
        ) : (
          <Disclosure summary="Make a token">
            <TokenForm key={isBot} isBot={isBot} onMade={onMade} />
          </Disclosure>
        )}
        {!isBot && <BotUpgrade />}
      </div>
      {!reply && <Loading error={error} />}
      <ul class="list tokens">
        {reply?.api_tokens.map((token) => (
          <TokenRow key={token.fingerprint} token={token} onRevoked={() => onRevoked(token)} />
        ))}
      </ul>
    </section>
  );
}

function TokenForm({ isBot, onMade }: { isBot: boolean; onMade: (token: NewToken) => void }) {
  const { session } = useApp();
  const [scopes, setScopes] = useState<Scope[]>([
    "challenge:read",
    "challenge:write",
    isBot ? "bot:play" : "board:play",
  ]);
  const submit = async (field: FieldReader) =>
    onMade(await session.request("create_api_token", { description: field("description"), scopes }));
  return (
    <Form action="Make the token" onSubmit={submit}>
      <Field label="What will use it" name="description" autocomplete="off" maxLength={60} required />
      <div role="group" aria-label="Scopes">
        {PURPOSES.map(([scope, purpose]) => (
          <Check
            key={scope}
            label={`${purpose} (${scope})`}
            checked={scopes.includes(scope)}
            onChange={(isOn) => setScopes(isOn ? [...scopes, scope] : scopes.filter((other) => other !== scope))}
          />
        ))}
      </div>
    </Form>
  );
}

function Secret({ made, onDone }: { made: NewToken; onDone: () => void }) {
  return (
    <div class="form">
      <p class="note warning" role="status">
        The token for <bdi>{made.api_token.description}</bdi> is shown only once. Keep it secret.
      </p>
      <CopyField text={made.token} label="Your new token" />
      <button class="button" onClick={onDone}>
        Done
      </button>
    </div>
  );
}

function TokenRow({ token, onRevoked }: { token: ApiToken; onRevoked: () => void }) {
  const { fingerprint, description, scopes, created_at } = token;
  return (
    <li>
      <p>
        <strong>
          <bdi>{description}</bdi>
        </strong>
        <small>{dateText(created_at)}</small>
        <small>{scopes.join(", ") || "No scopes"}</small>
      </p>
      <div class="row">
        <RequestButton type="revoke_api_token" fields={{ fingerprint }} confirm="Yes, revoke it" onDone={onRevoked}>
          Revoke
        </RequestButton>
      </div>
    </li>
  );
}

function BotUpgrade() {
  return (
    <Disclosure summary="Make this account a bot">
      <p>
        A bot is marked as one, and is never paired with a person's seek. This cannot be undone, and works only before
        the account's first game.
      </p>
      <div class="buttons">
        <RequestButton type="become_bot" fields={{}} confirm="Yes, for good">
          Become a bot
        </RequestButton>
      </div>
    </Disclosure>
  );
}
