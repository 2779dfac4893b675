// SPDX-License-Identifier: MIT
// Starts the page, or says why it cannot start.
import { WebGLRenderer } from "three";
import { archiveOf, levelOf } from "../archive";
import { unzipped } from "../gzip";
import { bytesOf } from "./base64";
import { element, showProgress, showState } from "./dom";
import type { Shot } from "./shot";
import { Stage } from "./stage";

const NO_WEBGL =
  "This landscape needs WebGL 2, which this browser does not offer. " +
  "Try a newer browser, or turn on its graphics acceleration.";

async function embeddedData(): Promise<ArrayBuffer> {
  const tags = [...document.querySelectorAll('script[type="text/x-level"]')];
  const pieces = tags.map((tag) => bytesOf(tag.textContent ?? ""));
  for (const tag of tags) tag.remove();
  return new Blob(pieces).arrayBuffer();
}

async function start(): Promise<void> {
  const archive = archiveOf(await embeddedData());
  const shot: Shot = await unzipped(archive.shot).json();
  const canvas = element<HTMLCanvasElement>("picture");
  const context = canvas.getContext("webgl2", { alpha: false, antialias: !shot.pixels });
  if (!context) {
    showState("failed", NO_WEBGL);
    return;
  }
  const renderer = new WebGLRenderer({ canvas, context });
  const level = await levelOf(archive, (share) => showProgress(share * 0.6));
  // The first frame compiles the shaders, so the bar gets a moment to move before that.
  showProgress(0.8);
  await new Promise((resume) => setTimeout(resume, 20));
  const stage = new Stage(renderer, level, shot);
  await stage.open();
  Object.assign(globalThis, { greensward: stage });
  showProgress(1);
  showState("ready");
}

start().catch((error: unknown) => {
  showState("failed", `This landscape could not be shown. ${error}`);
  console.error(error);
});
