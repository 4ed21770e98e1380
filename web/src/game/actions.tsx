import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import { downloadPgn } from "../core/download";
import { href } from "../core/routes";
import { paceOf } from "../core/words";
import type { OfferKind } from "../protocol/messages";
import { seekLink } from "../setup/setup";
import { Icon, type IconName } from "../widgets/icon";
import type { Game } from "./game";

interface Props {
  game: Game;
}

export function Actions({ game }: Props) {
  const { status } = game.state.value;
  if (status !== "finished" && game.seats.value.length === 0) return null;
  return <div class="actions">{status === "active" ? <WhilePlaying game={game} /> : <Afterwards game={game} />}</div>;
}

function Offer({
  game,
  kind,
  icon,
  label,
  disabled,
}: Props & { kind: OfferKind; icon: IconName; label: string; disabled?: boolean }) {
  const { session, toasts } = useApp();
  const stands = game.state.value.offers.some((offer) => offer.kind === kind && game.seats.value.includes(offer.by));
  return (
    <button
      class={kind === "rematch" ? "button primary" : "button"}
      disabled={stands || disabled}
      onClick={() => void session.request("offer", { game: game.code, kind }).catch(toasts.report)}
    >
      <Icon name={icon} />
      {stands ? (kind === "takeback" ? "Asked" : "Offered") : label}
    </button>
  );
}

function WhilePlaying({ game }: Props) {
  const { session, toasts } = useApp();
  const { ply, rated } = game.state.value;
  const [isAsking, setAsking] = useState(false);
  const end = (type: "resign" | "abort") => void session.request(type, { game: game.code }).catch(toasts.report);
  const canAbort = ply < 2;
  // The last button stays one element, so the focus is on "Play on" after "Resign", and a double tap loses no game.
  return (
    <>
      {!isAsking && !rated && <Offer game={game} kind="takeback" icon="undo" label="Takeback" disabled={ply === 0} />}
      {!isAsking && <Offer game={game} kind="draw" icon="half" label="Draw" disabled={rated && canAbort} />}
      {isAsking && (
        <button class="button danger" onClick={() => end("resign")}>
          <Icon name="flag" />
          Yes, resign
        </button>
      )}
      <button class="button" onClick={() => (canAbort && !isAsking ? end("abort") : setAsking(!isAsking))}>
        {!isAsking && <Icon name={canAbort ? "close" : "flag"} />}
        {isAsking ? "Play on" : canAbort ? "Abort" : "Resign"}
      </button>
    </>
  );
}

function Afterwards({ game }: Props) {
  const { session, toasts } = useApp();
  const { rematch, variant, rated = false, ply } = game.state.value;
  const save = () =>
    session.request("pgn", { game: game.code }).then(({ pgn }) => downloadPgn(game.code, [pgn]), toasts.report);
  return (
    <>
      {rematch && (
        <a class="button primary" href={href("game", rematch)}>
          To the rematch
        </a>
      )}
      {!rematch && game.opponent && <Offer game={game} kind="rematch" icon="repeat" label="Rematch" />}
      {game.seats.value.length > 0 && (
        <a
          class="button"
          href={
            game.opponent && !game.opponent.bot
              ? seekLink({ pace: paceOf(game.timeControl), variant, rated })
              : href("home")
          }
        >
          {game.opponent && !game.opponent.bot ? "New opponent" : "New game"}
        </a>
      )}
      {ply > 0 && (
        <button class="button" aria-label="Download PGN" onClick={() => void save()}>
          <Icon name="download" />
          PGN
        </button>
      )}
    </>
  );
}
