import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import { download } from "../core/download";
import { href } from "../core/routes";
import { paceOf } from "../core/words";
import type { OfferKind } from "../protocol/messages";
import { seekLink } from "../setup/setup";
import { Icon, type IconName } from "../widgets/icon";
import { RequestButton } from "../widgets/request-button";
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
  const { tournament } = game;
  const canAbort = ply < 2 && !tournament;
  const hasGoneBerserk = game.seats.value.some((seat) => game.state.value[`${seat}_berserk`]);
  // The last button stays one element, so the focus is on "Play on" after "Resign", and a double tap loses no game.
  return (
    <>
      {!isAsking && tournament?.arena && game.awaitsOurFirstMove && !hasGoneBerserk && (
        <RequestButton type="berserk" fields={{ game: game.code }} primary>
          <Icon name="bolt" />
          Berserk
        </RequestButton>
      )}
      {!isAsking && !rated && !tournament && (
        <Offer game={game} kind="takeback" icon="undo" label="Takeback" disabled={ply === 0} />
      )}
      {!isAsking && (
        <Offer game={game} kind="draw" icon="half" label="Draw" disabled={ply < 2 && (rated || !!tournament)} />
      )}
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
  const save = () =>
    session.request("pgn", { game: game.code }).then(({ pgn }) => download(game.code, "pgn", [pgn]), toasts.report);
  return (
    <>
      {game.tournament ? (
        <a class="button primary" href={href("tournament", game.tournament.tournament)}>
          Back to the tournament
        </a>
      ) : (
        <PlayAgain game={game} />
      )}
      {game.state.value.ply > 0 && (
        <button class="button" aria-label="Download PGN" onClick={() => void save()}>
          <Icon name="download" />
          PGN
        </button>
      )}
    </>
  );
}

function PlayAgain({ game }: Props) {
  const { rematch, variant, days, rated = false } = game.state.value;
  const isPerson = game.opponent && !game.opponent.bot;
  const pace = days ? `${days}d` : paceOf(game.timeControl);
  return (
    <>
      {rematch && (
        <a class="button primary" href={href("game", rematch)}>
          To the rematch
        </a>
      )}
      {!rematch && game.opponent && <Offer game={game} kind="rematch" icon="repeat" label="Rematch" />}
      {game.seats.value.length > 0 && (
        <a class="button" href={isPerson ? seekLink({ pace, variant, rated }) : href("home")}>
          {isPerson ? "New opponent" : "New game"}
        </a>
      )}
    </>
  );
}
