// Errors in the page's language.

import type { ErrorInfo } from "mayan-puzzle";
import { errorText as errorTextIn, illegalText } from "../../model/error-text";
import { language } from "./language";

export { defineErrors } from "../../model/error-text";

/** The rule that an illegal move breaks. */
export function why(error: Pick<ErrorInfo, "why">): string {
  return illegalText(error.why, language.value);
}

/** Whatever was thrown, as a sentence that says where the fault is. */
export function errorText(error: unknown): string {
  return errorTextIn(error, language.value);
}

/** The code of whatever was thrown, if it has one. */
export function errorCode(error: unknown): string | undefined {
  return Object(error).code;
}
