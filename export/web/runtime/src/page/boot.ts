// SPDX-License-Identifier: MIT
// Unpacks three.js and the page's script, which take a third of the room when they are compressed.
import { unzipped } from "../gzip";
import { bytesOf } from "./base64";
import { element, showState } from "./dom";

async function boot(): Promise<void> {
  const script = document.createElement("script");
  script.text = await unzipped(bytesOf(element("scripts").textContent ?? "")).text();
  document.body.append(script);
}

boot().catch((error: unknown) => {
  showState("failed", `This landscape needs a newer browser. ${error}`);
});
