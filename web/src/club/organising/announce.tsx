import { useState } from "preact/hooks";
import { useApp } from "../../core/app";
import { type FieldReader, Form, LongField, oneLine } from "../../widgets/form";

export function Announce() {
  const { session, announcements, toasts } = useApp();
  /** Each one sent starts a fresh form. */
  const [sent, setSent] = useState(0);
  const current = announcements.ofTheDay.value;
  const announce = async (field: FieldReader) => {
    await session.request("announce", { text: oneLine(field("text")) });
    setSent(sent + 1);
  };
  const keep = async (field: FieldReader) => {
    const text = oneLine(field("text"));
    await session.request("announce", { text, of_the_day: true });
    if (!text) toasts.show({ text: "There is no message of the day now." });
  };
  return (
    <div class="padded">
      <Form key={sent} action="Announce it" onSubmit={announce}>
        <LongField label="Announcement" name="text" hint="Everyone who is here now sees it." maxLength={500} required />
      </Form>
      <Form key={`kept ${current}`} action="Save the message" onSubmit={keep}>
        <LongField
          label="Message of the day"
          name="text"
          hint="Everyone sees it on arriving. Empty it to have none."
          defaultValue={current}
          maxLength={500}
        />
      </Form>
    </div>
  );
}
