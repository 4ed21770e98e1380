import { useRef, useState } from "preact/hooks";
import { useApp } from "../core/app";
import { useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { describeKind } from "../core/words";
import { Icon } from "../widgets/icon";
import { QrCode } from "../widgets/qr-code";
import type { Game } from "./game";
import { isLoopback } from "./loopback";

/** A game of ours that waits for its second player. */
export function Invitation({ game }: { game: Game }) {
  const { session, router, toasts } = useApp();
  const { challenged, variant, rated } = game.state.value;
  const title = challenged ? `Waiting for ${challenged.name}` : "Invite a friend";
  useTitle(title);
  const cancel = () =>
    session.request("abort", { game: game.code }).then(() => router.replace(href("home")), toasts.report);
  return (
    <div class="page narrow">
      <section class="card padded centred invitation">
        <h1>{title}</h1>
        <p class="muted">
          {describeKind({ clock: game.timeControl, variant, rated })} · You play {game.seats.value[0]}
        </p>
        {challenged ? <div class="spinner" /> : <Link code={game.code} />}
        <button class="button" onClick={() => void cancel()}>
          {challenged ? "Withdraw the challenge" : "Cancel the game"}
        </button>
      </section>
    </div>
  );
}

/** The address is HOST:PORT, with an IPv6 host in brackets, which ssh does not take. */
function sshLine(address: string, code: string) {
  return `${address.replace(/^\[?(.*?)\]?:(\d+)$/, "ssh -t -p $2 $1")} join ${code}`;
}

function Link({ code }: { code: string }) {
  const invite = useApp().session.invite.value;
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  // The address by which we came works for a friend too, unless it is this machine's name for itself.
  const isLocal = isLoopback(location.hostname);
  const url = ((isLocal ? invite?.link : undefined) ?? location.origin) + href("game", code);
  const reach = isLocal ? invite?.reach : undefined;
  const copy = () => {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no navigator.clipboard.
    setCopied(document.execCommand("copy"));
  };
  return (
    <>
      <QrCode text={url} />
      <p>The first to open this link plays you.</p>
      <div class="row wrap">
        <input
          ref={field}
          readOnly
          value={url}
          aria-label="Link to this game"
          onFocus={() => field.current?.select()}
        />
        <button class="button primary" aria-live="polite" onClick={copy}>
          <Icon name={isCopied ? "tick" : "copy"} />
          {isCopied ? "Copied" : "Copy"}
        </button>
      </div>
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
      {invite && (
        <small>
          From a terminal:
          <br />
          {invite.ssh && (
            <>
              <code>{sshLine(invite.address, code)}</code>
              <br />
            </>
          )}
          <code>
            chess-client {invite.address} --join {code}
          </code>
        </small>
      )}
    </>
  );
}
