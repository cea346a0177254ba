export { isEqualSwap } from "../../board/narration";
