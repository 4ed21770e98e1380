import { useNow } from "../core/hooks";
import { spanText } from "../core/words";

/** Counts down to a time of `performance.now()`. */
export function TimeLeft({ until }: { until: number }) {
  return <>{spanText(Math.max(0, until - useNow(500)))}</>;
}
