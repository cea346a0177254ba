import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll } from "vitest";
import { ROOT } from "../../scripts/run.js";

/** A shell's environment, without what npm and the test runner have added to it. */
export const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle)_|npm_config_local_prefix|NODE_ENV|PORT|PATH$)/i.test(name),
    ),
  ),
  PATH: pathWithout((folder) => folder.includes("node_modules")),
  NO_COLOR: "1",
};

function pathWithout(unwanted: (folder: string) => boolean, path = process.env.PATH): string {
  return path
    .split(delimiter)
    .filter((folder) => !unwanted(folder))
    .join(delimiter);
}

/** The same on a computer without rustup's tools. */
export const NO_RUST = {
  ...USER_ENV,
  PATH: pathWithout(
    (folder) => existsSync(join(folder, "rustup")) && !existsSync(join(folder, "node")),
    USER_ENV.PATH,
  ),
};

/** Runs a command line to its end, and returns its standard output. */
export function sh(command: string, cwd: string, options = {}): string {
  try {
    return execSync(command, { cwd, env: NO_RUST, encoding: "utf8", stdio: "pipe", ...options });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** A maker of folders outside the checkout, which go when the test file ends. */
export function sandbox(): (name: string) => string {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "mayan-")));
  afterAll(() => rmSync(top, { recursive: true, force: true, maxRetries: 5 }), 120_000);
  return (name) => {
    mkdirSync(join(top, name), { recursive: true });
    return join(top, name);
  };
}

/** Commits the working tree as it stands to a new repository, and returns that one's URL. */
export function publish(folder: string): string {
  const git = `git -c user.name=test -c user.email=test@example.com --git-dir="${folder}"`;
  sh("git init --quiet --bare", folder);
  sh(`${git} --work-tree=. add --all`, ROOT);
  // A checkout may have a link in this folder's place, which `.gitignore` does not match, and
  // through which an install in the clone would write.
  sh(`${git} --work-tree=. rm --cached --quiet --ignore-unmatch node_modules`, ROOT);
  sh(`${git} --work-tree=. commit --quiet --no-gpg-sign --no-verify --message=test`, ROOT);
  return pathToFileURL(folder).href;
}

/** Runs a server for as long as `use` takes, and gives that the address it prints. */
export async function serving(command: string, cwd: string, use: (url: string) => Promise<void>) {
  const windows = process.platform === "win32";
  // A process group of its own lets the server be ended along with the shell and npm above it.
  const server = spawn(command, { cwd, env: NO_RUST, shell: true, detached: !windows });
  const closed = once(server, "close");
  let output = "";
  server.stderr.on("data", (data) => {
    output += data;
  });
  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.on("data", (data) => {
      output += data;
      const printed = /http:\/\/localhost:\d+\//.exec(output);
      if (printed) resolve(printed[0]);
    });
    closed.then(() => reject(new Error(`${command} ended:\n${output}`)));
  });
  try {
    await use(url);
  } finally {
    if (windows) execSync(`taskkill /pid ${server.pid} /t /f`);
    else process.kill(-server.pid);
    await closed;
  }
}
