// Lays out the npm package, for `npm pack`. Usage, from the checkout: node lay-out.js SITE_DIR PACKAGE_DIR
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SCRIPT = "blendlab-inspect.js";
const TYPES = "blendlab-inspect.d.ts";

const [site, folder] = process.argv.slice(2);

const manifest = {
  name: "blendlab-inspect",
  version: readFileSync("cmake/version.cmake", "utf8").match(/BLENDLAB_VERSION ([\d.]+)/)?.[1],
  description: "Explains what is wrong with a WebGL frame's blending, depth and transparency",
  keywords: ["webgl", "transparency", "blending", "debugger"],
  license: "MIT",
  type: "module",
  main: SCRIPT,
  types: TYPES,
  sideEffects: true, // It exports nothing, so a bundler would otherwise be free to drop it.
};

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
writeFileSync(join(folder, TYPES), "export {};\n");
copyFileSync(join(site, SCRIPT), join(folder, SCRIPT));
copyFileSync(join(site, "licence.txt"), join(folder, "LICENSE"));
copyFileSync("NOTICE.md", join(folder, "NOTICE.md"));
copyFileSync("web/npm/README.md", join(folder, "README.md"));
