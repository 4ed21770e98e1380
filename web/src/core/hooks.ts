import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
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

interface Asked<T extends RequestType> {
  reply?: Reply<T>;
  error?: string;
  /** Asks again. The old answer stays until the new one comes. */
  refresh: () => void;
}

/** Asks when the fields change, and on each new connection. Until then, there is neither a reply nor an error. */
export function useReply<T extends RequestType>(type: T, fields: Fields<T>): Asked<T> {
  const { session } = useApp();
  const question = JSON.stringify([type, fields, session.player.value?.id]);
  const [answer, setAnswer] = useState<{ question: string; reply?: Reply<T>; error?: string }>();
  const [refreshes, setRefreshes] = useState(0);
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
  }, [question, refreshes]);
  return { ...(answer?.question === question && answer), refresh: () => setRefreshes((count) => count + 1) };
}

/** Gives a function that sends a request and says whether it was taken. A refusal becomes a toast. */
export function useSend() {
  const { session, toasts } = useApp();
  return <T extends RequestType>(type: T, fields: Fields<T>) =>
    session.request(type, fields).then(
      () => true,
      (error: unknown) => {
        toasts.report(error);
        return false;
      },
    );
}

/** Calls the latest `action` at this interval, or never if there is none. */
export function useInterval(action: () => void, intervalMs: number | undefined) {
  const latest = useRef(action);
  latest.current = action;
  useEffect(() => {
    if (intervalMs === undefined) return;
    const timer = setInterval(() => latest.current(), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
}

/** Renders again at this interval, or never if there is none. Returns `performance.now()`. */
export function useNow(intervalMs: number | undefined) {
  const [, setTick] = useState(0);
  useInterval(() => setTick((tick) => tick + 1), intervalMs);
  return performance.now();
}
