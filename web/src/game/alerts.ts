// What a change in a game does besides being drawn: sounds, toasts about games out of sight, and opening new ones.
import type { App } from "../core/app";
import { href } from "../core/routes";
import { daysOf } from "../core/words";
import type { State } from "../protocol/messages";
import type { Game } from "./game";
import { OFFERS, verdictOf } from "./game-words";

function onStart({ games, router, toasts }: App, game: Game) {
  const link = href("game", game.code);
  const shown = games.shown === undefined ? undefined : games.find(games.shown);
  const { screen, args } = router.route.peek();
  const isBusy = shown && games.unfinished.peek().includes(shown) && shown.state.peek().status === "active";
  const isWanted = games.isExpectingGame || shown?.state.peek().rematch === game.code;
  games.isExpectingGame = false;
  if (game.tournament) toasts.dismissThoseLeadingTo(href("tournament", game.tournament.tournament));
  // Missing a tournament's game forfeits it, so only another such game is reason to stay.
  if (game.tournament && !(isBusy && shown.tournament)) router.go(link);
  else if (screen === "seek" && game.state.peek().days === daysOf(args[0] ?? "")) router.replace(link);
  else if (screen === "new" && game.opponent?.bot) router.replace(link);
  else if (isWanted || (game.timeControl && !isBusy)) router.go(link);
  else toasts.show({ text: `Your game against ${game.opponent?.name ?? ""} has begun.`, link });
}

/** An event of days gives longer than this for a first move, and must not take over the screen at each visit. */
const PRESSING_MS = 30 * 60_000;

const isPressing = (game: Game) =>
  game.tournament && game.awaitsOurFirstMove && (game.firstMoveBy ?? 0) - performance.now() < PRESSING_MS;

function newOffer(game: Game, before: State) {
  const isNew = ({ kind, by }: State["offers"][number]) => !before.offers.some((o) => o.kind === kind && o.by === by);
  return game.state.peek().offers.find((offer) => isNew(offer) && !game.seats.peek().includes(offer.by));
}

/** An offer of ours that went away while all else stayed. */
function declinedOffer(game: Game, before: State) {
  const { ply, status, rematch, offers } = game.state.peek();
  if (ply !== before.ply || status !== before.status || rematch) return undefined;
  return before.offers.find(({ kind, by }) => game.seats.peek().includes(by) && !offers.some((o) => o.kind === kind));
}

function soundOf(game: Game, before: State) {
  const state = game.state.peek();
  if (state.status !== before.status) return state.status === "finished" ? "end" : "notice";
  if (state.ply === before.ply) return game.opponent && newOffer(game, before) ? "notice" : undefined;
  if (state.check) return "check";
  return state.last_move?.san.includes("x") ? "capture" : "move";
}

function newsOf(game: Game, before: State) {
  const state = game.state.peek();
  const name = game.opponent?.name;
  const offer = newOffer(game, before);
  if (!name) return undefined;
  if (offer) return `${name} ${OFFERS[offer.kind]}.`;
  if (state.status === "finished" && before.status === "active")
    return `Against ${name}: ${verdictOf(state, !!game.tournament)}.`;
  if (state.ply > before.ply && game.isOurTurn.peek()) return `${name} played ${state.last_move?.san ?? ""}.`;
  return undefined;
}

export function alertToGames(app: App) {
  const { games, router, session, sounds, toasts } = app;
  // A projector is often a second tab of someone who also plays.
  const isProjecting = () => router.route.peek().screen === "projector";
  games.onChange = (game, before) => {
    if (isProjecting()) return;
    const state = game.state.peek();
    const isOurs = game.seats.peek().length > 0;
    if (game.code === games.shown) {
      const sound = before && soundOf(game, before);
      if (sound) sounds.play(sound);
      const declined = before && declinedOffer(game, before);
      if (declined) toasts.show({ text: `${game.opponent?.name ?? ""} declined the ${declined.kind}.` });
      if (isOurs && before && !before.rematch && state.rematch) router.go(href("game", state.rematch));
    } else if (isOurs && state.status === "active" && before?.status !== "active") {
      sounds.play("notice");
      onStart(app, game);
    } else {
      const text = before && newsOf(game, before);
      if (text) toasts.show({ text, link: href("game", game.code) });
    }
  };
  // A phone may load the page afresh on waking, just when a round has begun.
  session.on("synced", () => {
    const game = games.unfinished.peek().find(isPressing);
    if (game && !isProjecting() && router.route.peek().screen !== "game") router.go(href("game", game.code));
  });
  session.on("said", ({ game, from, text }) => {
    if (game === games.shown || from.id === session.player.peek()?.id) return;
    toasts.show({ text: `${from.name}: ${text}`, link: href("game", game) });
  });
}
