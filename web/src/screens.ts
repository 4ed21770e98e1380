import type { FunctionComponent } from "preact";
import { AccountScreen } from "./accounts/account-screen";
import { InvitationScreen } from "./accounts/invitation-screen";
import { PlayerScreen } from "./accounts/player-screen";
import { ClubScreen } from "./club/club-screen";
import type { ScreenProps } from "./core/app";
import type { Feature } from "./core/session";
import { GameScreen } from "./game/game-screen";
import { HistoryScreen } from "./history/history-screen";
import { HomeScreen } from "./home/home-screen";
import { LeadersScreen } from "./leaders/leaders-screen";
import { PuzzleScreen } from "./learning/lazy";
import { LobbyScreen } from "./lobby/lobby-screen";
import { SeekScreen } from "./seek/seek-screen";
import { SetupScreen } from "./setup/setup-screen";
import { ListScreen } from "./tournaments/list-screen";
import { ProjectorScreen } from "./tournaments/projector-screen";
import { TournamentScreen } from "./tournaments/tournament-screen";

interface Screen {
  /** As a `Route` has it. */
  name: string;
  view: FunctionComponent<ScreenProps>;
  /** Its link in the header. */
  tab?: string;
  /** What the server must offer. */
  needs?: Feature;
  /** Shows even to someone whom a server without guests has not let in. */
  isOpenToAll?: boolean;
  /** Is for a room to look at, so it has neither controls nor the visitor's own notices around it. */
  isBare?: boolean;
}

export const SCREENS: Screen[] = [
  { name: "home", view: HomeScreen, tab: "Play" },
  { name: "lobby", view: LobbyScreen, tab: "Lobby" },
  { name: "tournaments", view: ListScreen, tab: "Events", needs: "tournaments" },
  { name: "club", view: ClubScreen, tab: "Club", needs: "club" },
  { name: "leaders", view: LeadersScreen, tab: "Leaders" },
  { name: "history", view: HistoryScreen, tab: "History" },
  { name: "game", view: GameScreen },
  { name: "puzzles", view: PuzzleScreen, needs: "puzzles" },
  { name: "new", view: SetupScreen },
  { name: "seek", view: SeekScreen },
  { name: "account", view: AccountScreen },
  { name: "player", view: PlayerScreen },
  { name: "invitation", view: InvitationScreen, isOpenToAll: true },
  { name: "tournament", view: TournamentScreen, needs: "tournaments" },
  { name: "projector", view: ProjectorScreen, needs: "tournaments", isBare: true },
];

export const screenNamed = (wanted: string) => SCREENS.find(({ name }) => name === wanted);
