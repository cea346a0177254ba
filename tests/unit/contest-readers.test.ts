// What the Contest place reads from a compiler and from a program, on seeded random text.

import { wasi } from "@bjorn3/browser_wasi_shim";
import { expect, test } from "vitest";
import { MOST_MESSAGE_LENGTH, readDiagnostics } from "../../www/src/contest/compiler/diagnostics";
import { createFiles, OutputLimit } from "../../www/src/contest/runner/files";
import { MOST_OUTPUT_BYTES } from "../../www/src/contest/runner/limits";
import { seeded } from "../random";

const PIECES = [
  ...["mayan.cpp", "/usr/include/set", "mayan.o", "In file included from ", "wasm-ld: "],
  ...[":", ": ", ":0:0: ", ":7:3: ", `:${"9".repeat(400)}:1: `, "7", "\n", "\n", "\r", "\u2028"],
  ...["error: ", "fatal error: ", "warning: ", "note: ", "<b>", "错", "x".repeat(2000)],
];

function noise(random, pieces) {
  return Array.from({ length: random.whole(0, 12) }, () => random.pick(pieces)).join("");
}

test("any log gives short messages at real places, and a failure always gives an error", () => {
  const random = seeded(1);
  const starts = ["", "mayan.cpp", "mayan.cpp:7:3: ", "mayan.cpp:0:0: error: ", "wasm-ld: error: "];
  for (let round = 0; round < 2000; round++) {
    const log = [0, 1, 2].map(() => random.pick(starts) + noise(random, PIECES)).join("\n");
    const found = readDiagnostics({ succeeded: false, log });
    expect(found.map(({ severity }) => severity)).toContain("error");
    for (const { message, line = 1, column = 1 } of found) {
      expect(message.length).toBeLessThanOrEqual(MOST_MESSAGE_LENGTH);
      expect([line, column].every((n) => Number.isSafeInteger(n) && n > 0)).toBe(true);
    }
  }
});

test("an error keeps its place and its words, whatever they quote", () => {
  const random = seeded(2);
  const inLine = PIECES.filter((piece) => piece !== "\n" && piece.length < 50);
  for (let round = 0; round < 2000; round++) {
    const message = `'${noise(random, inLine)}'`;
    const log = `mayan.cpp:12:5: error: ${message}\n1 error generated.\n`;
    expect(readDiagnostics({ succeeded: false, log })).toEqual([
      { severity: "error", message, line: 12, column: 5 },
    ]);
  }
});

test("output is read byte for byte, however it is split, up to its limit", () => {
  const random = seeded(3);
  const pieces = [
    "\xef\xbb\xbf",
    "0 0 1",
    "-1",
    " ",
    "\t",
    "\r",
    "\n",
    "\0",
    "\xe9\x94\x99",
    "\xff",
  ];
  for (let round = 0; round < 300; round++) {
    const files = createFiles("", () => undefined);
    const [, stdout, , folder] = files.fds;
    const file = random.pick([true, false])
      ? stdout
      : folder.path_open(0, "./mayan.out", wasi.OFLAGS_CREAT, 0n, 0n, 0).fd_obj;
    const bytes = Buffer.from(noise(random, pieces), "latin1");
    const cut = random.whole(0, bytes.length);
    file.fd_write(bytes.subarray(0, cut));
    file.fd_write(bytes.subarray(cut));
    expect(files.output()).toBe(bytes.toString("utf8"));
    file.fd_write(new Uint8Array(MOST_OUTPUT_BYTES - bytes.length));
    expect(() => file.fd_write(new Uint8Array(1))).toThrow(OutputLimit);
  }
});
