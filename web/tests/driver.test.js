// blendlab-inspect on pages: the frame and the canvas that it reaches, and how it refuses.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename } from "node:path";
import { after, describe, it } from "node:test";

const PAGES = "web/tests/pages";
const MOMENTS = `${PAGES}/frames/moments.html`;
const SLOW_MESH_MS = 700;
const command = `${process.env.BLENDLAB_BIN ?? "build/bin"}/blendlab-inspect`;
const scratch = mkdtempSync(`${tmpdir()}/blendlab-`);

const server = createServer(({ url = "" }, response) => {
  const name = basename(url.replace(/\?.*/, ""));
  const type = { "moments.html": "text/html", "quads.js": "text/javascript" }[name];
  if (type) response.writeHead(200, { "Content-Type": type }).end(readFileSync(`${PAGES}/frames/${name}`));
  else if (name === "slow-mesh") setTimeout(() => response.end(), SLOW_MESH_MS);
  else response.writeHead(404).end("Not here");
});
await once(server.listen(0, "127.0.0.1").unref(), "listening");
const origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
after(() => rmSync(scratch, { recursive: true }));

/**
 * It also checks that the browser's profile has gone. `said` leaves out the lines that only show progress.
 * @param {string[]} words @param {object} [variables]
 */
async function inspect(words, variables = {}) {
  const temporary = mkdtempSync(`${scratch}/`);
  const env = { ...process.env, TMPDIR: temporary, ...variables };
  const [status, printed, errors] = await new Promise((resolve) => {
    execFile(command, [...words, "--report", "--json"], { env }, (error, ...texts) => resolve([error?.code, ...texts]));
  });
  assert.deepEqual(readdirSync(temporary), []);
  const said = errors.replace(/^(Waiting|Watching|Recording|Judging) .*\n/gm, "");
  const report = status ? { findings: [] } : JSON.parse(printed);
  return { ...report, status, said, kinds: report.findings.map((/** @type {any} */ { kind }) => kind).join(" ") };
}

/** @param {RegExp} reason @param {string[]} words @param {object} [variables] */
async function assertRefuses(reason, words, variables) {
  const { status, said } = await inspect(words, variables);
  assert.match(said, reason);
  assert.deepEqual([status, said.split("\n").length], [1, 2], said);
}

/** @param {string} name @param {string} html */
function writePage(name, html) {
  writeFileSync(`${scratch}/${name}`, html);
  return `${scratch}/${name}`;
}

// The fault is in the first iframe, which comes last, and is of another origin.
const IFRAMES = `<body><iframe src="file://${process.cwd()}/${MOMENTS}?never"></iframe><script>
  document.body.prepend(Object.assign(document.createElement("iframe"), { src: "${origin}/moments.html?always" }));
  document.createElement("canvas").getContext("webgl").clear(0x4000);
</script>`;

describe("the page driver", { concurrency: 2 }, () => {
  it("gives the last frame of a page that rests", async () => {
    const { kinds, frame } = await inspect([`${MOMENTS}?third`]);
    assert.deepEqual([kinds, frame], ["hidden-by-glass", 3]);
  });

  it("watches a moving page until the fault shows", async () => {
    assert.equal((await inspect([`${MOMENTS}?moving`])).kinds, "hidden-by-glass");
  });

  it("waits for a mesh that is on its way, and for a texture that a timer brings", async () => {
    assert.equal((await inspect([`${origin}/moments.html?loaded`])).kinds, "hidden-by-glass");
    const { verdict, frame } = await inspect([`${PAGES}/webgl.html?late`]);
    assert.deepEqual([verdict, frame], ["clean", 2]);
  });

  it("gives exactly the frame that is asked for, or says where the page stopped", async () => {
    const { kinds, frame } = await inspect([`${MOMENTS}?moving`, "--frame", "30"]);
    assert.deepEqual([kinds, frame], ["", 30]);
    await assertRefuses(/stopped drawing at frame 3,/, [`${MOMENTS}?third`, "--frame", "4"]);
  });

  it("finds the canvas with the fault, and numbers canvases in the order of the document", async () => {
    mkdirSync(`${scratch}/Lab #3`);
    const page = writePage("Lab #3/INDEX.HTML", IFRAMES);
    const { kinds, said } = await inspect([`${page}?query#hash`]);
    assert.deepEqual([kinds, said], ["hidden-by-glass", "This is canvas 1 of 2; --canvas N chooses another.\n"]);
    assert.equal((await inspect([page, "--canvas", "#never"])).verdict, "clean");
    await assertRefuses(/has 1 \(#always, 128x128\), 2 \(#never, 128x128\)$/m, [page, "--canvas", "3"]);
  });

  it("gets past an alert, passes on an error without its escape codes, and says what draws instead", async () => {
    const script = `alert("Hello"); document.querySelector("canvas").getContext("2d"); throw Error("\\x1b[31mred")`;
    const { said } = await inspect([writePage("flat.html", `<canvas></canvas><script>${script}</script>`)]);
    assert.match(said, /^The page: flat.html:1: Error: red\n.*only on a 2D canvas.*\n$/);
  });

  it("refuses in one line if the page or the browser is missing", async () => {
    await assertRefuses(/the server answered 404/, [`${origin}/missing.html`]);
    await assertRefuses(/no such program/, [MOMENTS], { CHROMIUM: `${scratch}/missing` });
    await assertRefuses(/false failed/, [MOMENTS], { CHROMIUM: "false" });
  });

  it("gives up on an endless loop, and names a worker", { skip: !process.env.BLENDLAB_THOROUGH }, async () => {
    await assertRefuses(/endless loop/, [`${MOMENTS}?endless`, "--wait", "8"]);
    const script = `const canvas = document.querySelector("canvas").transferControlToOffscreen();
      new Worker("data:text/javascript,").postMessage(canvas, [canvas]);`;
    await assertRefuses(/only in a worker/, [writePage("worker.html", `<canvas></canvas><script>${script}</script>`)]);
  });
});
