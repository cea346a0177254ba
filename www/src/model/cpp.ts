/** An `#include` at the start of a line, or the head of `main`. No format of a board has either. */
const CPP =
  /^\uFEFF?[ \t]*#[ \t]*include[ \t]*[<"]|^[ \t]*(?:int|signed|int32_t)[ \t]+main[ \t]*\(/m;

/** Whether a text is a C or C++ program, which belongs in the Contest place. */
export function looksLikeCpp(text: string): boolean {
  return CPP.test(text);
}
