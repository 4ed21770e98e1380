import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import type { Fields, Reply, RequestType } from "../protocol/messages";

interface Props<T extends RequestType> {
  type: T;
  fields: Fields<T>;
  primary?: boolean;
  /** For what cannot be undone: the words of a second button, which must be pressed too. */
  confirm?: string;
  onDone?: (reply: Reply<T>) => void;
  children: ComponentChildren;
}

/** Sends one request, once however often it is tapped meanwhile. A refusal becomes a toast. */
export function RequestButton<T extends RequestType>({ type, fields, primary, confirm, onDone, children }: Props<T>) {
  const { session, toasts } = useApp();
  const [isBusy, setBusy] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const send = async () => {
    if (isBusy) return;
    setAsking(false);
    setBusy(true);
    await session.request(type, fields).then(onDone, toasts.report);
    setBusy(false);
  };
  return (
    <>
      <button
        type="button"
        class={primary ? "button primary" : "button"}
        aria-disabled={isBusy}
        onClick={() => (confirm ? setAsking(!isAsking) : void send())}
      >
        {isAsking ? "No, leave it" : children}
      </button>
      {isAsking && (
        <button type="button" class="button danger" onClick={() => void send()}>
          {confirm}
        </button>
      )}
    </>
  );
}
