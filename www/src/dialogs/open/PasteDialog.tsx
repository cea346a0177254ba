export { default } from "./OpenDialog";
