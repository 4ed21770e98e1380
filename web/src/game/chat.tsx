import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../core/app";
import { useSend } from "../core/hooks";
import { ChatLog } from "../widgets/chat-log";
import { Check } from "../widgets/form";
import type { Game } from "./game";

export function Chat({ game }: { game: Game }) {
  const { session, toasts, chatMuted } = useApp();
  const send = useSend();
  const log = useRef<HTMLDivElement>(null);
  const lines = game.chat.value;
  const latest = lines.at(-1);
  const seen = useRef(latest);
  useLayoutEffect(() => {
    const box = log.current;
    if (!box || !latest) return;
    // On a phone the chat is below the edge of the screen.
    const isNews = latest !== seen.current && latest.from.id !== session.player.peek()?.id;
    const top = box.lastElementChild?.getBoundingClientRect().top ?? 0;
    if (isNews && top > innerHeight - 20) toasts.show({ text: `${latest.from.name}: ${latest.text}` });
  }, [latest]);

  return (
    <section class="card chat" aria-label="Chat">
      <header>
        <h2>{game.seats.value.length > 0 ? "Chat" : "Spectators’ chat"}</h2>
        <Check label="Mute" checked={chatMuted.value} onChange={(muted) => (chatMuted.value = muted)} />
      </header>
      <ChatLog lines={lines} log={log} onSay={(text) => send("chat", { game: game.code, text })} />
    </section>
  );
}
