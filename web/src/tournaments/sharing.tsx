import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import { download } from "../core/download";
import { allParts } from "../core/long-jobs";
import { href } from "../core/routes";
import type { Fields, Reply } from "../protocol/messages";
import { Icon } from "../widgets/icon";
import { QrCode } from "../widgets/qr-code";
import { SharedLink, useSharedOrigin } from "../widgets/shared-link";
import type { PageProps } from "./use-tournament";

/** The ways out of the page: a link, a projector and files. */
export function Sharing({ page }: PageProps) {
  const { tournament, terms } = page.summary;
  const url = useSharedOrigin() + href("tournament", tournament);
  const isArena = terms.format === "arena";
  return (
    <section class="card padded centred screen-only" aria-label="Sharing">
      <QrCode text={url} />
      <SharedLink url={url} label="Link to this tournament" />
      <div class="row wrap">
        <a class="button" href={href("projector", tournament)} target="_blank">
          Projector
        </a>
        {!isArena && page.round > 0 && (
          <Download label="Pairings" fields={{ tournament, format: "pairings", round: page.round }} />
        )}
      </div>
      <div class="row wrap">
        {!isArena && <Download label="TRF" fields={{ tournament, format: "trf" }} />}
        <Download label="CSV" fields={{ tournament, format: "csv" }} />
        {!terms.over_the_board && <Download label="PGN" fields={{ tournament, format: "pgn" }} />}
      </div>
    </section>
  );
}

function Download({ label, fields }: { label: string; fields: Fields<"export_tournament"> }) {
  const { session, toasts } = useApp();
  const [isSaving, setSaving] = useState(false);
  const save = async () => {
    const parts = await allParts<Reply<"export_tournament">>((from) =>
      session.request("export_tournament", { ...fields, from }),
    );
    const texts = parts.map(({ text }) => text);
    if (texts.every((text) => !text)) throw new Error("There is nothing to download yet.");
    download(fields.tournament, fields.format === "pairings" ? "txt" : fields.format, texts);
  };
  const press = async () => {
    setSaving(true);
    await save().catch(toasts.report);
    setSaving(false);
  };
  return (
    <button class="button" aria-label={`Download ${label}`} disabled={isSaving} onClick={() => void press()}>
      <Icon name="download" />
      {label}
    </button>
  );
}
