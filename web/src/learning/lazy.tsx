import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Loading } from "../widgets/message";
import type * as Parts from "./parts";

const parts = signal<typeof Parts | "failed" | undefined>(undefined);

function fetchParts() {
  import("./parts").then(
    (fetched) => (parts.value = fetched),
    () => (parts.value = "failed"),
  );
}

/** Stands in for a component of parts.ts, and shows `meanwhile` until that has come. */
function lazy<Props extends object>(pick: (from: typeof Parts) => FunctionComponent<Props>) {
  return function Lazy(props: Props & { meanwhile?: ComponentChildren }) {
    useLayoutEffect(fetchParts, []);
    if (!parts.value) return <>{props.meanwhile ?? <Loading />}</>;
    if (parts.value !== "failed") {
      const Part = pick(parts.value);
      return <Part {...props} />;
    }
    // A browser remembers that a module failed, and a newer server has it under another name.
    return (
      <>
        <div class="empty" role="alert">
          <p>A part of this page could not be fetched.</p>
          <button class="button primary" onClick={() => location.reload()}>
            Reload
          </button>
        </div>
        {props.meanwhile}
      </>
    );
  };
}

export const ApiTokens = lazy((from) => from.ApiTokens);
export const PuzzleScreen = lazy((from) => from.PuzzleScreen);
export const ReportView = lazy((from) => from.ReportView);
export const Progress = lazy((from) => from.Progress);
