import { useState } from "preact/hooks";
import { useReply } from "../../core/hooks";
import { timeText } from "../../core/words";
import { Empty, Loading } from "../../widgets/message";
import { Pager } from "../../widgets/pager";

/** What organisers and the operator have done, the latest first. */
export function ActList() {
  const [trail, setTrail] = useState<number[]>([]);
  const { reply, error } = useReply("acts", { from: trail.at(-1) });
  return (
    <>
      {!reply && <Loading error={error} />}
      {reply?.acts.length === 0 && <Empty>Nothing has been recorded yet.</Empty>}
      <ul class="list acts">
        {reply?.acts.map(({ at, by, what }, index) => (
          <li key={index}>
            <p>
              <bdi>{what}</bdi>
              <small>
                <bdi>{by}</bdi> · <time>{timeText(at)}</time>
              </small>
            </p>
          </li>
        ))}
      </ul>
      <Pager trail={trail} next={reply?.next} onChange={setTrail} />
    </>
  );
}
