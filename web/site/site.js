// Lays the site out. Usage, from the checkout: node site.js SCRIPTS_DIR SITE_DIR
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { demosIn, describe } from "./describe.js";
import { demoPage, galleryPage, textPage } from "./pages.js";

const [scripts, site] = process.argv.slice(2);

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string} folder @param {RegExp} pattern */
const filesIn = (folder, pattern) =>
  existsSync(folder) ? readdirSync(folder).filter((file) => pattern.test(file)).map((file) => `${folder}/${file}`) : [];

const demos = await Promise.all(
  demosIn("CMakeLists.txt").map(async (name) => ({ name, ...(await describe(join(scripts, `blendlab-${name}.js`))) })),
);

/** The site is flat, and holds source files only as listings. @param {string} target */
function siteAddress(target) {
  if (/^(#|https?:)/.test(target)) return target;
  const [path, anchor] = target.split("#");
  const file = basename(path);
  if (file.endsWith(".png")) return `images/${file}`;
  if (file === "README.md") return "index.html";
  if (file === "LICENSE") return "licence.txt";
  return file.endsWith(".md") ? `${file.slice(0, -3).toLowerCase()}.html${anchor ? `#${anchor}` : ""}` : null;
}

/** A command that a link can stand for becomes that link. @param {string} code @param {string} name @param {string} options */
function linkCommand(code, name, options) {
  const pairs = [...options.matchAll(/ --(\S+) (\S+)/g)].map(([, key, value]) => `${key}=${value}`);
  const possible = demos.some((demo) => demo.name === name) && !/--(model|texture|shaders|screenshot|api)/.test(options);
  return possible ? `<a href="${name}.html?${pairs.join("&amp;")}">${code}</a>` : code;
}

/** @param {string} path */
function renderMarkdown(path) {
  return execFileSync("cmark-gfm", ["--unsafe", "--extension", "table", path], { encoding: "utf8" })
    .replace(/<a href="([^"]*)">(.*?)<\/a>/gs, (_, target, text) => {
      const address = siteAddress(target);
      return address ? `<a href="${address}">${text}</a>` : text;
    })
    .replace(/<img src="([^"]*)"/g, (_, target) => `<img src="${siteAddress(target)}"`)
    .replace(/<h2>(.*?)<\/h2>/g, (_, text) => `<h2 id="${text.toLowerCase().replace(/[^\w ]/g, "").replaceAll(" ", "-")}">${text}</h2>`)
    .replace(/<code>tools\/run ([a-z-]+)((?: --[\w-]+ [\w.,-]+)*)<\/code>/g, linkCommand);
}

/** The demo's C files, the shaders that they name, and the loop that runs them. @param {string} name */
function sourcesOf(name) {
  const code = [`demos/${name}.c`, ...filesIn(`demos/${name}`, /\.[ch]$/)];
  const text = code.map(read).join("");
  const shaders = [...filesIn("shaders", /\./), ...filesIn(`shaders/${name}`, /\./)];
  return [...code, ...shaders.filter((path) => text.includes(`"${path.replace("shaders/", "")}"`)), "common/main.c"].map((path) => ({
    path,
    html: execFileSync("pygmentize", ["-f", "html", "-l", path.startsWith("shaders") ? "glsl" : "c", path], { encoding: "utf8" }),
  }));
}

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
cpSync("web/page", site, { recursive: true });
cpSync("docs/images", join(site, "images"), { recursive: true });
const fontLicence = "/usr/share/doc/fonts-dejavu-core/copyright";
writeFileSync(join(site, "licence.txt"), ["LICENSE", fontLicence].filter(existsSync).map(read).join("\n\n"));
writeFileSync(join(site, "index.html"), galleryPage(demos));

for (const path of ["NOTICE.md", ...filesIn("docs", /\.md$/)])
  writeFileSync(join(site, siteAddress(path) ?? ""), textPage(read(path).match(/^# (.*)/)?.[1] ?? path, renderMarkdown(path)));

demos.forEach((demo, i) => {
  // The running demo takes the place of the lesson's picture, and of the command that starts it.
  const path = `docs/lessons/${demo.name}.md`;
  const lesson = (existsSync(path) ? renderMarkdown(path) : "")
    .replace(/<p><img [^>]*><\/p>/, "")
    .replace(/<pre><code[^>]*>tools\/run \S+\n<\/code><\/pre>/, "");
  const takesFiles = demo.controls.some(({ kind }) => kind === "file");
  const parts = { previous: demos[i - 1], next: demos[i + 1], lesson, takesFiles, sources: sourcesOf(demo.name) };
  writeFileSync(join(site, `${demo.name}.html`), demoPage(demo, parts));
  copyFileSync(join(scripts, `blendlab-${demo.name}.js`), join(site, `blendlab-${demo.name}.js`));
});
