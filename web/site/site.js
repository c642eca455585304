// Lays the site out. Usage, from the checkout: node site.js SCRIPTS_DIR SITE_DIR
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { siteAddress } from "../page/addresses.js";
import { demosIn, describe } from "./describe.js";
import { inspectScript } from "./inspect-script.js";
import { renderMarkdown } from "./markdown.js";
import { demoPage, galleryPage, textPage } from "./pages.js";

/** The other pages of docs/ are about the checkout, so the site only says where they are. */
const FOR_VISITORS = ["NOTICE", "tutorials", "symptoms", "inspector", "your-program", "usage", "files", "web", "capture-file"];

const [scripts, site] = process.argv.slice(2);

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string} file @param {string} text */
const write = (file, text) => writeFileSync(join(site, file), text);

/** @param {string} folder @param {RegExp} pattern */
const filesIn = (folder, pattern) =>
  existsSync(folder) ? readdirSync(folder).filter((file) => pattern.test(file)).map((file) => `${folder}/${file}`) : [];

/** @param {string} entry */
const bundle = (entry) => execFileSync("esbuild", ["--bundle", "--log-level=error", entry], { encoding: "utf8" });

/** The demo's C files, the shaders that they name or include, and the loop that runs them. @param {string} name */
function sourcesOf(name) {
  const code = [`demos/${name}.c`, ...filesIn(`demos/${name}`, /\.[ch]$/)];
  const text = [...code, ...filesIn(`shaders/${name}`, /\./)].map(read).join("");
  const shaders = [...filesIn("shaders", /\./), ...filesIn(`shaders/${name}`, /\./)];
  return [...code, ...shaders.filter((path) => text.includes(`"${path.replace("shaders/", "")}"`)), "common/main.c"].map((path, i) => {
    const isShader = path.startsWith("shaders");
    const options = ["-f", "html", "-O", `linespans=line-${i}`, "-l", isShader ? "glsl" : "c", path];
    const html = execFileSync("pygmentize", options, { encoding: "utf8" })
      .replace(/<span id="line-[\d-]+"(?=>(?:<[^>]*>)*( *))/g, (tag, indent) => `${tag} style="--indent: ${indent.length}ch"`);
    return { path, editable: isShader ? read(path) : "", html };
  });
}

const names = demosIn("CMakeLists.txt");
const [frame, ...demos] = await Promise.all(
  ["frame", ...names].map(async (name) => ({ name, ...(await describe(join(scripts, `blendlab-${name}.js`))) })),
);

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
cpSync("docs/images", join(site, "images"), { recursive: true });
write("style.css", ["web/page/style.css", "web/page/capture.css"].map(read).join("\n"));
for (const name of ["frame", ...names]) copyFileSync(join(scripts, `blendlab-${name}.js`), join(site, `blendlab-${name}.js`));
write("demo.js", bundle("web/page/main.js"));
write("licence.txt", ["LICENSE", "/usr/share/doc/fonts-dejavu-core/copyright"].filter(existsSync).map(read).join("\n\n"));
write("index.html", galleryPage(demos));

for (const path of ["NOTICE.md", ...filesIn("docs", /\.md$/)]) {
  const title = read(path).match(/^# (.*)/)?.[1] ?? path;
  const elsewhere = `<h1>${title}</h1><p>This page is about blendlab's native programs. It comes with their source, as ${path}.</p>`;
  write(siteAddress(path) ?? "", textPage(title, FOR_VISITORS.includes(basename(path, ".md")) ? renderMarkdown(path) : elsewhere));
}

demos.forEach((demo, i) => {
  // The running demo takes the place of the lesson's picture.
  const lesson = renderMarkdown(`docs/lessons/${demo.name}.md`, demo.name).replace(/<p><img [^>]*><\/p>/, "");
  write(`${demo.name}.html`, demoPage(demo, { previous: demos[i - 1], next: demos[i + 1], lesson, sources: sourcesOf(demo.name) }));
});
write("frame.html", demoPage(frame, { lesson: renderMarkdown("docs/your-program.md"), sources: [] }));
write("blendlab-inspect.js", inspectScript({
  viewerPage: read(join(site, "frame.html")),
  symptoms: renderMarkdown("docs/symptoms.md"),
  recorder: bundle("web/recorder/for-page.js"),
  readFile: (file) => read(join(site, file)),
}));
