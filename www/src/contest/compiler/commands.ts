// The command lines. WASI cannot start a process, so these are what `clang++ -###` would run.

export const SOURCE = "mayan.cpp";
export const PROGRAM = "mayan.wasm";
export const OBJECT = "mayan.o";
/** `bits/stdc++.h`, precompiled by the build. */
export const HEADER = "stdc++.pch";
/** `support.cpp`, compiled by the build. */
export const SUPPORT = "support.o";

const MIB = 2 ** 20;
/** The contest's memory limit, which its judges also make the size of the stack. */
export const CONTEST_MEMORY = 128 * MIB;
/** Judges count only the memory that is touched, so a program may declare more than their limit. */
export const MOST_MEMORY = 512 * MIB;

/** The contest compiles as C++14. */
export type Standard = "gnu++14" | "gnu++20";

const INCLUDES = ["/contest", "/usr/include/c++/v1", "/usr/include", "/usr/include/wasm32-wasip1"];

const WARNINGS = [
  // Each of these is an error in Clang and passes in GCC.
  "-Wno-register",
  "-Wno-c++11-narrowing",
  "-Wno-reserved-user-defined-literal",
  // Each of these is usual in contest code, and harmless.
  "-Wno-c++17-extensions",
  "-Wno-c++20-extensions",
  "-Wno-vla-cxx-extension",
  "-Wno-dangling-else",
  "-Wno-unused-value",
  "-Wno-invalid-source-encoding",
  "-Wno-deprecated-declarations",
  // An unset variable is 0 here more often than on a judge, so that tests may miss it.
  "-Wuninitialized",
];

/** `support.cpp` has a handler for each check. Only the first lets the program go on. */
const CHECKS = [
  "-fsanitize=array-bounds,null,return",
  "-fsanitize-recover=array-bounds",
  // Or the last array of a struct, such as a board's cells, would be taken to have no end.
  "-fstrict-flex-arrays=3",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

export function clang(standard: Standard, ...rest: string[]): string[] {
  return [
    ...["clang++", "-cc1", "-triple", "wasm32-unknown-wasip1", "-O2", `-std=${standard}`],
    ...["-disable-free", "-disable-llvm-verifier", "-discard-value-names"],
    ...["-mrelocation-model", "static", "-mconstructor-aliases", "-fvisibility=hidden"],
    ...["-fgnuc-version=4.2.1", "-debug-info-kind=line-tables-only", "-dwarf-version=4"],
    ...["-ferror-limit", "200", "-fno-caret-diagnostics"],
    ...["-DONLINE_JUDGE", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_SIGNAL"],
    ...INCLUDES.flatMap((folder) => ["-internal-isystem", folder]),
    ...WARNINGS,
    ...CHECKS,
    ...rest,
  ];
}

export const LIBRARIES = [
  "wasm32-wasip1/crt1-command.o",
  "wasm32-wasip1/libc++.a",
  "wasm32-wasip1/libc++abi.a",
  "wasm32-wasip1/libc-printscan-long-double.a",
  "wasm32-wasip1/libwasi-emulated-signal.a",
  "wasm32-wasip1/libc.a",
  "wasm32-unknown-wasip1/libclang_rt.builtins.a",
].map((name) => `usr/lib/${name}`);

export const LINK = [
  ...["wasm-ld", OBJECT, SUPPORT, ...LIBRARIES, "-o", PROGRAM],
  // With the stack first, its overflow leaves the memory and traps, instead of spoiling the globals.
  ...["--stack-first", "-z", `stack-size=${CONTEST_MEMORY}`],
  `--max-memory=${CONTEST_MEMORY + MOST_MEMORY}`,
];
