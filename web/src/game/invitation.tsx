import { useApp } from "../core/app";
import { useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { BotTag } from "../widgets/player-name";
import { QrCode } from "../widgets/qr-code";
import { SharedLink, useSharedOrigin } from "../widgets/shared-link";
import type { Game } from "./game";

/** A game of ours that waits for its second player. */
export function Invitation({ game }: { game: Game }) {
  const { session, router, toasts, variants } = useApp();
  const { challenged } = game.state.value;
  const title = challenged ? `Waiting for ${challenged.name}` : "Invite a friend";
  useTitle(title);
  const cancel = () =>
    session.request("abort", { game: game.code }).then(() => router.replace(href("home")), toasts.report);
  return (
    <div class="page narrow">
      <section class="card padded centred">
        <h1>
          {title}
          <BotTag of={challenged} />
        </h1>
        <p class="muted">
          {variants.describe(game.kind)} · You play {game.seats.value[0]}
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
  const url = useSharedOrigin() + href("game", code);
  return (
    <>
      <QrCode text={url} />
      <p>The first to open this link plays you.</p>
      <SharedLink url={url} label="Link to this game" />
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
