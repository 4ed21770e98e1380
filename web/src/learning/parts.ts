// What a first game does not need. It is one file of the site, which lazy.tsx fetches when any of it is wanted.
export { ApiTokens } from "../accounts/api-tokens";
export { PuzzleScreen } from "../puzzles/puzzle-screen";
export { ReportView } from "../report/report-view";
export { Progress } from "./progress";
