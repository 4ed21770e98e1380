import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import { useReply } from "../core/hooks";

/** The keys that log in to the account over ssh. Most accounts have none, and then it shows nothing. */
export function SshKeys() {
  const { session, toasts } = useApp();
  const [removed, setRemoved] = useState<string[]>([]);
  const keys = useReply("keys", {}).reply?.keys.filter(({ fingerprint }) => !removed.includes(fingerprint)) ?? [];
  const remove = (fingerprint: string) =>
    session
      .request("remove_key", { fingerprint })
      .then(() => setRemoved((before) => [...before, fingerprint]), toasts.report);
  if (keys.length === 0) return null;
  return (
    <section>
      <h2>Your ssh keys</h2>
      <ul class="card list">
        {keys.map(({ fingerprint }) => (
          <li key={fingerprint}>
            <p>
              <code>{fingerprint}</code>
            </p>
            <button class="button" aria-label={`Remove ${fingerprint}`} onClick={() => void remove(fingerprint)}>
              Remove
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
