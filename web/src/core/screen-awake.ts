import { useEffect } from "preact/hooks";

/** Keeps a phone from locking itself during a long think. Plain HTTP may not ask, and a browser may say no. */
export function useScreenAwake(isWanted: boolean) {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => void lock?.then((held) => held?.release());
    // The browser ends the lock whenever the page is hidden.
    const acquire = () => {
      release();
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    acquire();
    document.addEventListener("visibilitychange", acquire);
    return () => {
      document.removeEventListener("visibilitychange", acquire);
      release();
    };
  }, [isWanted]);
}
