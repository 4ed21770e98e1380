import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import { useReply } from "../core/hooks";
import type { Player } from "../protocol/messages";
import { type FieldReader, Form, LongField, oneLine } from "../widgets/form";
import { RequestButton } from "../widgets/request-button";

/** What anyone can do about another player. It goes by their id, since guests may share a name. */
export function BlockOrReport({ player, game }: { player: Player; game?: string }) {
  const { session, toasts } = useApp();
  const { reply, refresh } = useReply("blocked", {});
  const [isReporting, setReporting] = useState(false);
  const isBlocked = reply?.players.some(({ id }) => id === player.id);
  const report = async (field: FieldReader) => {
    await session.request("report", { name: player.id, reason: oneLine(field("reason")), game });
    setReporting(false);
    toasts.show({ text: "Your report has gone to the organisers." });
  };
  return (
    <>
      <div class="buttons">
        <RequestButton type="block" fields={{ name: player.id, blocked: !isBlocked }} onDone={refresh}>
          {isBlocked ? "Unblock" : "Block"}
        </RequestButton>
        <button class="button" aria-expanded={isReporting} onClick={() => setReporting(!isReporting)}>
          Report
        </button>
      </div>
      {isReporting && (
        <Form action="Send the report" onSubmit={report}>
          <LongField
            label="What happened?"
            name="reason"
            hint={`The organisers get this with ${game ? "the game and " : ""}the chat that you last saw.`}
            maxLength={500}
            required
          />
        </Form>
      )}
    </>
  );
}
