import { useState } from "preact/hooks";
import { RoomChat } from "../club/room-chat";
import { type ScreenProps, useApp } from "../core/app";
import { useOnline, useTitle } from "../core/hooks";
import { href } from "../core/routes";
import type { LobbyPage } from "../protocol/messages";
import { Empty, Loading } from "../widgets/message";
import { Pager } from "../widgets/pager";
import { PlayerName } from "../widgets/player-name";
import { Tabs } from "../widgets/tabs";

type List = LobbyPage["list"];
type Entry = LobbyPage["entries"][number];

const TABS = [
  ["seeks", "Open games"],
  ["games", "Watch"],
  ["players", "Players"],
] as const;
const WHEN_EMPTY = {
  seeks: "Nobody is looking for a game just now.",
  games: "No listed game is being played just now.",
  players: "Nobody is here just now.",
};

export function LobbyScreen({ args }: ScreenProps) {
  const list = TABS.find(([name]) => name === args[0])?.[0] ?? "seeks";
  useTitle("Lobby");
  return (
    <div class="page">
      <header>
        <h1>Lobby</h1>
        <a class="button primary" href={href("new", "seek")}>
          Look for a game
        </a>
      </header>
      <section class="card">
        <Tabs label="Lists" linkTo={(tab) => href("lobby", tab)} tabs={TABS} current={list} />
        <LiveList key={list} list={list} />
      </section>
      <RoomChat />
    </div>
  );
}

function LiveList({ list }: { list: List }) {
  const { session, toasts, variants } = useApp();
  /** Where each page after the first begins, up to the one that shows. */
  const [trail, setTrail] = useState<number[]>([]);
  const [page, setPage] = useState<LobbyPage>();
  const after = trail.at(-1) ?? 0;
  useOnline(() => {
    const stop = session.on("lobby_page", (event) => {
      if (event.list === list && event.after === after) setPage(event);
    });
    session.request("lobby", { list, after }).catch(toasts.report);
    return () => {
      stop();
      session.tell("leave_lobby", {});
    };
  }, [after]);
  if (!page) return <Loading />;
  const next = page.more ? page.entries.at(-1)?.number : undefined;
  return (
    <>
      {page.entries.length === 0 ? (
        <Empty>{WHEN_EMPTY[list]}</Empty>
      ) : (
        <ul class="list">
          {page.entries.map((entry) => (
            <li key={entry.number}>
              <p>
                {entry.players.map((player, index) => (
                  <>
                    {index > 0 && " – "}
                    <PlayerName player={player} linked />
                  </>
                ))}
                {list !== "players" && <small>{variants.describe(entry)}</small>}
              </p>
              <EntryAction list={list} entry={entry} />
            </li>
          ))}
        </ul>
      )}
      <Pager trail={trail} next={next} onChange={setTrail} />
    </>
  );
}

function EntryAction({ list, entry }: { list: List; entry: Entry }) {
  const { session, toasts, games } = useApp();
  const isOurs = entry.players.some(({ id }) => id === session.player.value?.id);
  if (entry.game) {
    return (
      <a class="button" href={href("game", entry.game)}>
        {isOurs ? "Open" : list === "games" ? "Watch" : "Play"}
      </a>
    );
  }
  if (isOurs) return <span class="tag">you</span>;
  if (list === "players") {
    return (
      <a class="button" href={href("new", "challenge", entry.players[0]?.name ?? "")}>
        Challenge
      </a>
    );
  }
  // The reply names no game, so the next one to begin is it.
  const accept = () => {
    games.isExpectingGame = true;
    session.request("accept_seek", { number: entry.number }).catch((error: unknown) => {
      games.isExpectingGame = false;
      toasts.report(error);
    });
  };
  return (
    <button class="button" onClick={accept}>
      Play
    </button>
  );
}
