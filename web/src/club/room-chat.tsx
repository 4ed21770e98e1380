import { useRef, useState } from "preact/hooks";
import { useApp } from "../core/app";
import { isRefusal, messageOf } from "../core/connection";
import { useOnline, useSend } from "../core/hooks";
import type { Player } from "../protocol/messages";
import { ChatLog, type LoggedLine, withLine } from "../widgets/chat-log";
import { Check } from "../widgets/form";
import { IconButton } from "../widgets/icon";
import { PlayerName } from "../widgets/player-name";
import { BlockOrReport } from "./block-or-report";

/** Stays in the room while it shows. A connection is in one room at a time, so a screen may have only one. */
function useRoom(tournament: string | undefined) {
  const { session, chatMuted } = useApp();
  const [lines, setLines] = useState<LoggedLine[]>([]);
  const [error, setError] = useState<string>();
  useOnline(() => {
    if (!session.offers("club")) return undefined;
    setError(undefined);
    const stop = session.on("said_in_room", (line) => {
      if (line.tournament === tournament) setLines((before) => withLine(before, line));
    });
    session.request("enter_room", { tournament }).then(
      (reply) => setLines(reply.lines.reduce(withLine, [])),
      (why: unknown) => setError(isRefusal(why, "disconnected") ? undefined : messageOf(why)),
    );
    return () => {
      stop();
      session.tell("leave_room", {});
    };
  }, [tournament, chatMuted.value]);
  return { lines, error };
}

/** The chat of a tournament or, without one, of the lobby. Pressing a name offers to block or report. */
export function RoomChat({ tournament }: { tournament?: string }) {
  const { session, chatMuted } = useApp();
  const send = useSend();
  const log = useRef<HTMLDivElement>(null);
  const { lines, error } = useRoom(tournament);
  const [picked, setPicked] = useState<Player>();
  const title = tournament ? "Tournament chat" : "Lobby chat";
  if (!session.offers("club")) return null;
  return (
    <section class="card chat room screen-only" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Check label="Mute" checked={chatMuted.value} onChange={(muted) => (chatMuted.value = muted)} />
      </header>
      {error ? (
        <div class="empty">{error}</div>
      ) : (
        <ChatLog lines={lines} log={log} onSay={(text) => send("say_in_room", { text })} onPick={setPicked} />
      )}
      {picked && (
        <div key={picked.id} class="form picked">
          <div class="row">
            <PlayerName player={picked} linked />
            <IconButton icon="close" label="Close" onClick={() => setPicked(undefined)} />
          </div>
          <BlockOrReport player={picked} />
        </div>
      )}
    </section>
  );
}
