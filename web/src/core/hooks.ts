import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Fields, Reply, RequestType } from "../protocol/messages";
import { useApp } from "./app";
import { isRefusal, messageOf } from "./connection";

export function useTitle(text: string) {
  const { title } = useApp();
  useLayoutEffect(() => {
    title.value = text;
  }, [text]);
}

/** An effect that runs while there is a connection, and again on each new one. */
export function useOnline(effect: () => (() => void) | undefined, inputs: unknown[]) {
  const online = useApp().session.online.value;
  useLayoutEffect(() => (online ? effect() : undefined), [online, ...inputs]);
}

/** Asks when the fields change, and on each new connection. Until there is an answer, both parts are missing. */
export function useReply<T extends RequestType>(type: T, fields: Fields<T>): { reply?: Reply<T>; error?: string } {
  const { session } = useApp();
  const question = JSON.stringify([type, fields, session.player.value?.id]);
  const [answer, setAnswer] = useState<{ question: string; reply?: Reply<T>; error?: string }>();
  useOnline(() => {
    let wanted = true;
    session.request(type, fields).then(
      (reply) => {
        if (wanted) setAnswer({ question, reply });
      },
      (error: unknown) => {
        if (wanted && !isRefusal(error, "disconnected")) setAnswer({ question, error: messageOf(error) });
      },
    );
    return () => (wanted = false);
  }, [question]);
  return answer?.question === question ? answer : {};
}

/** Renders again at this interval, or never if there is none. Returns `performance.now()`. */
export function useNow(intervalMs: number | undefined) {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (intervalMs === undefined) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
  return performance.now();
}
