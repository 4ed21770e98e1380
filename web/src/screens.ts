import type { FunctionComponent } from "preact";
import { AccountScreen } from "./accounts/account-screen";
import { PlayerScreen } from "./accounts/player-screen";
import type { ScreenProps } from "./core/app";
import { GameScreen } from "./game/game-screen";
import { HistoryScreen } from "./history/history-screen";
import { HomeScreen } from "./home/home-screen";
import { LeadersScreen } from "./leaders/leaders-screen";
import { LobbyScreen } from "./lobby/lobby-screen";
import { SeekScreen } from "./seek/seek-screen";
import { SetupScreen } from "./setup/setup-screen";

/** Every screen, by its name in an address. One with a `tab` is in the header. */
export const SCREENS: { name: string; view: FunctionComponent<ScreenProps>; tab?: string }[] = [
  { name: "home", view: HomeScreen, tab: "Play" },
  { name: "lobby", view: LobbyScreen, tab: "Lobby" },
  { name: "leaders", view: LeadersScreen, tab: "Leaders" },
  { name: "history", view: HistoryScreen, tab: "History" },
  { name: "game", view: GameScreen },
  { name: "new", view: SetupScreen },
  { name: "seek", view: SeekScreen },
  { name: "account", view: AccountScreen },
  { name: "player", view: PlayerScreen },
];
