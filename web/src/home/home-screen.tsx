import "./home.css";
import { MessageOfTheDay } from "../club/message-of-the-day";
import { useApp } from "../core/app";
import { useReply, useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { clockOf, speedOf } from "../core/words";
import { dueText } from "../puzzles/due";
import { PACES, seekLink } from "../setup/setup";
import { Figure } from "../widgets/figure";
import { Check } from "../widgets/form";
import { Icon, type IconName } from "../widgets/icon";
import { LineEntry } from "../widgets/line-entry";
import { YourGames } from "./your-games";

export function HomeScreen() {
  const { session, router } = useApp();
  useTitle("");
  const open = (text: string) => {
    router.go(href("game", /\/g\/(\w+)/.exec(text)?.[1] ?? text)); // A whole link will do too.
    return true;
  };
  return (
    <div class="page home">
      <div class="home-banner">
        <div>
          <h1>A game of chess?</h1>
          <p class="muted">Against a friend, a stranger or a terminal.</p>
        </div>
        <div class="home-rank">
          {Array.from("rnbqkbnr", (letter, file) => (
            <Figure key={file} color={file < 4 ? "white" : "black"} letter={letter} />
          ))}
        </div>
      </div>
      <MessageOfTheDay />
      <YourGames />
      <section class="home-ways">
        <h2>Start a game</h2>
        <Way
          icon="link"
          to={href("new", "friend")}
          title="Play a friend"
          detail="Send a link. They need no account."
          primary
        />
        {session.offers("computer") && (
          <Way
            icon="computer"
            to={href("new", "computer")}
            title="Play the computer"
            detail="Eight levels, from gentle to merciless."
          />
        )}
        <Way
          icon="person"
          to={href("new", "challenge")}
          title="Challenge a player"
          detail="Anyone on this server, by name."
        />
        {session.offers("puzzles") && <Puzzles />}
        <div class="card">
          <LineEntry
            label="Game code"
            hint="Have a code? Type it here"
            action="Open the game"
            maxLength={200}
            literal
            onEnter={open}
          />
        </div>
      </section>
      <PlayNow />
    </div>
  );
}

function Way(way: { icon: IconName; to: string; title: string; detail: string; primary?: boolean }) {
  return (
    <a class={way.primary ? "card way primary" : "card way"} href={way.to}>
      <Icon name={way.icon} />
      <span>
        <strong>{way.title}</strong> <small>{way.detail}</small>
      </span>
    </a>
  );
}

function Puzzles() {
  const { reply = { due: 0, later: 0 } } = useReply("puzzles", {});
  return <Way icon="target" to={href("puzzles")} title="Solve puzzles" detail={dueText(reply)} />;
}

function PlayNow() {
  const { session, setup } = useApp();
  const canRate = !!session.player.value?.account;
  const rated = canRate && setup.value.rated;
  return (
    <section class="home-now">
      <header>
        <h2>Play now</h2>
        {canRate && (
          <Check label="Rated" checked={rated} onChange={(on) => (setup.value = { ...setup.value, rated: on })} />
        )}
      </header>
      <div class="paces">
        {PACES.map((pace) => {
          const clock = clockOf(pace);
          return (
            <a key={pace} class="card" href={seekLink({ pace, variant: "standard", rated })}>
              <strong>{pace}</strong> <small>{clock && speedOf(clock)}</small>
            </a>
          );
        })}
        <a class="card" href={href("new", "seek")}>
          <strong>…</strong> <small>Custom</small>
        </a>
      </div>
    </section>
  );
}
