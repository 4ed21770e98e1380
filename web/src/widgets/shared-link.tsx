import { useApp } from "../core/app";
import { isLoopback } from "../core/loopback";
import { CopyField } from "./copy-field";

/** The address by which we came works for others too, unless it is this machine's name for itself. */
export function useSharedOrigin() {
  const invite = useApp().session.invite.value;
  return (isLoopback(location.hostname) ? invite?.link : undefined) ?? location.origin;
}

/** A link to copy or send, and whom it works for. */
export function SharedLink({ url, label }: { url: string; label: string }) {
  const invite = useApp().session.invite.value;
  const reach = isLoopback(location.hostname) ? invite?.reach : undefined;
  return (
    <>
      <CopyField text={url} label={label} />
      {"share" in navigator && (
        // Closing the sheet without sharing is a rejection too.
        <button class="button" onClick={() => void navigator.share({ url }).catch(() => undefined)}>
          Share…
        </button>
      )}
      {reach === "lan" && <small>It works for those on your network.</small>}
      {reach === "this_machine" && (
        <small>This server listens on this machine only, so the link works nowhere else.</small>
      )}
    </>
  );
}
