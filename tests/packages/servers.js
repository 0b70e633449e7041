import { spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import sirv from "sirv";
import { listen } from "../site/server.js";

export const VITE = "node_modules/vite/bin/vite.js";

export const serveFiles = (folder) => listen(sirv(folder, { dev: true }));

/** Starts Vite's dev server on a free loopback port, and waits until it prints its address. */
export async function serveWithVite(folder) {
  const vite = spawn(process.execPath, [VITE, "--host", "127.0.0.1", "--port", "0"], {
    cwd: folder,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exit = once(vite, "exit");
  const origin = await new Promise((resolve, reject) => {
    let output = "";
    vite.stdout.on("data", (text) => {
      output += text;
      const address = stripVTControlCharacters(output).match(/(http:\/\/127\.0\.0\.1:\d+)\//);
      if (address) resolve(address[1]);
    });
    exit.then(() => reject(new Error(`Vite's dev server ended early:\n${output}`)), reject);
  });
  const close = async () => {
    vite.kill();
    await exit;
  };
  return { origin, close };
}
