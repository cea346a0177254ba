export { replayKey, togglePlaying } from "../../board/replay-keys";
