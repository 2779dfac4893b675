// SPDX-License-Identifier: MIT
// Builds bundle/ from src/. With --check it writes nothing, and fails if bundle/ differs.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build } from "esbuild";

/** Says where the library itself comes from. Its add-ons, such as the glTF loader, are bundled. */
const threeFrom = (source) => ({
  name: "three",
  setup: (bundler) => bundler.onResolve({ filter: /^three$/ }, () => source),
});

const BUNDLES = [
  // The library has a file to itself, which changes only with its version.
  { entryPoints: { three: "src/three.ts" }, globalName: "THREE", supported: {} },
  // A page holds classic scripts, since a browser loads no module from the disk.
  {
    entryPoints: { page: "src/page/main.ts" },
    plugins: [threeFrom({ path: resolve("src/global_three.cjs") })],
  },
  { entryPoints: { boot: "src/page/boot.ts", page: "src/page/page.css" } },
  {
    entryPoints: { greensward: "src/module.ts" },
    plugins: [threeFrom({ external: true })],
    format: "esm",
  },
];

const COMMON = {
  bundle: true,
  minify: true,
  target: ["es2022", "safari16.4"],
  // Shaders then stay on one line, and a search of the sources does not find them here again.
  supported: { "template-literal": false },
  loader: { ".glsl": "text" },
  banner: {
    js: "/*! MIT License, by Greensward's and three.js's authors. Generated: do not edit. */",
  },
  legalComments: "none",
  outdir: "bundle",
  write: false,
};

const files = new Map([["three.LICENSE.txt", readFileSync("node_modules/three/LICENSE", "utf8")]]);
for (const options of BUNDLES) {
  for (const { path, text } of (await build({ ...COMMON, ...options })).outputFiles) {
    files.set(basename(path), text);
  }
}
mkdirSync("bundle", { recursive: true });
for (const [name, text] of files) {
  if (!process.argv.includes("--check")) {
    writeFileSync(`bundle/${name}`, text);
  } else if (readFileSync(`bundle/${name}`, "utf8") !== text) {
    console.error(`bundle/${name} is not what src/ builds: run make bundle`);
    process.exitCode = 1;
  }
}
