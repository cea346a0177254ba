/** Of each file that a program writes. A right answer has under 50 bytes. */
export const MOST_OUTPUT_BYTES = 64 * 1024;
