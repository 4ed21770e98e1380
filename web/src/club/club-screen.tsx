import "./club.css";
import type { FunctionComponent } from "preact";
import { type ScreenProps, useApp } from "../core/app";
import { useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { Tabs } from "../widgets/tabs";
import { BlockedList } from "./blocked-list";
import { MemberList } from "./member-list";
import { MessageOfTheDay } from "./message-of-the-day";
import { ActList } from "./organising/act-list";
import { Announce } from "./organising/announce";
import { Invitations } from "./organising/invitations";
import { ReportList } from "./organising/report-list";
import { RoomChat } from "./room-chat";

interface Part {
  name: string;
  title: string;
  view: FunctionComponent<ScreenProps>;
  isForOrganisers?: boolean;
}

const MEMBERS: Part = { name: "members", title: "Members", view: MemberList };
const PARTS: Part[] = [
  MEMBERS,
  { name: "chat", title: "Chat", view: () => <RoomChat /> },
  { name: "blocked", title: "Blocked", view: BlockedList },
  { name: "announce", title: "Announce", view: Announce, isForOrganisers: true },
  { name: "invitations", title: "Invitations", view: Invitations, isForOrganisers: true },
  { name: "reports", title: "Reports", view: ReportList, isForOrganisers: true },
  { name: "record", title: "Record", view: ActList, isForOrganisers: true },
];

/** `/club#PART`. */
export function ClubScreen({ args: [wanted, ...args] }: ScreenProps) {
  const { session } = useApp();
  const parts = PARTS.filter(({ isForOrganisers }) => !isForOrganisers || session.isOrganiser.value);
  const part = parts.find(({ name }) => name === wanted) ?? MEMBERS;
  useTitle("Club");
  return (
    <div class="page">
      <header class="screen-only">
        <h1>Club</h1>
      </header>
      <MessageOfTheDay />
      <section class="card">
        <Tabs
          label="Parts of the club"
          linkTo={(name) => href("club", name)}
          tabs={parts.map(({ name, title }) => [name, title] as const)}
          current={part.name}
        />
        <part.view key={args.join()} args={args} />
      </section>
    </div>
  );
}
