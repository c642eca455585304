// Prints the tables of docs/performance.md. Arguments choose some of the sections.
import { cpus } from "node:os";
import { askWeb, oitPeer, renderer, three } from "./browser.js";
import { idleFrames, ourCapture, spectorCapture } from "./capture.js";
import { converted, greyImage, knot, layers, objects } from "./inputs.js";
import { ask, build, demo, idleShare, inWindow, median, race, run, wholeProcess } from "./native.js";

/** @param {number} value */
const short = (value) => value.toLocaleString("en", { maximumSignificantDigits: value >= 100 ? 3 : 2 });

/** @param {...(string | number)} cells */
const row = (...cells) => console.log(`| ${cells.map((cell) => (typeof cell === "number" ? short(cell) : cell)).join(" | ")} |`);

/** @param {...string} titles */
function table(...titles) {
  console.log();
  row(...titles);
  console.log(`${"|---".repeat(titles.length)}|`);
}

/** @param {string} what @param {number} ours @param {string} other @param {number} theirs */
function compare(what, ours, other, theirs, unit = "ms") {
  row(what, `${short(ours)} ${unit}`, other, `${short(theirs)} ${unit}`, (ours / theirs).toFixed(2));
}

const comparisons = () => table("Work", "blendlab", "Against", "That", "Ratio");

const floor = `${build}/tools/bench-lib/bench-floor`;

const sections = {
  async launch() {
    comparisons();
    const bare = `${build}/tools/bench-lib/bench-bare-window`;
    const launch = (/** @type {string} */ command) => () => inWindow(command, 1).launch;
    const [ours, cleared] = await race(15, launch(demo("teapot")), launch(bare));
    const { resident } = inWindow(demo("teapot"), 10);
    compare("`teapot`, launch to first frame", ours, "a GLFW window that only clears", cleared);
    compare("`teapot`, memory (RSS)", resident, "a GLFW window that only clears", inWindow(bare, 10).resident, "MiB");
    console.log(`\nA paused window uses ${await idleShare(demo("teapot --play off"))}% of a core.`);
  },

  async teapot() {
    comparisons();
    const [ours, bare, headless, peer, web] = await race(
      7,
      () => inWindow(demo("teapot --solids off --size 1280x720"), 200).frame,
      () => inWindow(`${floor} teapot assets/teapot.json assets/glaze.png`, 200).frame,
      () => ask("teapot --solids off --bench 200").median_ms,
      () => three("teapot", 200),
      async () => (await askWeb("teapot --solids off --bench 200")).median_ms,
    );
    compare("`teapot` in a window with the panel", ours, "a bare GL loop", bare);
    compare("`teapot`, drawn and finished", headless, "three.js", peer);
    compare("the same in Chromium", web, "three.js", peer);
  },

  async crowd() {
    comparisons();
    const [ours, bare, web, peer] = await race(
      7,
      () => ask("crowd --count 100000 --bench 20").median_ms,
      () => median(run(`${floor} crowd 100000 20`).trim().split("\n").map(Number)),
      async () => (await askWeb("crowd --count 100000 --bench 20")).median_ms,
      () => three("crowd", 20, 100000),
    );
    compare("`crowd`, 100,000", ours, "a bare loop, unsorted", bare);
    compare("the same", ours, "three.js `Points`, sorted", peer);
    compare("the same in Chromium", web, "three.js `Points`, sorted", peer);
    compare("`crowd`, 1,000,000", ask("crowd --count 1000000 --bench 7").median_ms, "100,000", ours);
    const { memory } = wholeProcess(demo("crowd --count 1000000 --size 1280x720 --bench 3").split(" "));
    console.log(`\nA million squares take ${short(memory)} MiB.`);
  },

  async exact() {
    table("Model", "Tree, ms", "unsorted, ms", "bsp, ms", "peel, ms", "bsp / unsorted", "Worst wrong: bsp", "peel");
    const models = [["its own scene", ""], ["teapot, 6,320", " --model assets/teapot.json"]];
    for (const triangles of [1000, 10000, 100000]) models.push([`knot, ${short(triangles)}`, ` --model ${knot(triangles)}`]);
    for (const [name, model] of models) {
      const views = [0, 135, 270].map((yaw) => `oit${model} --yaw ${yaw + 7} --method`);
      const turn = views.map((view) => ["bsp", "peel", "unsorted"].map((method) => ask(`${view} ${method} --bench 31`)));
      const [bsp, peel, unsorted] = [0, 1, 2].map((i) => median(turn.map((pair) => pair[i].median_ms)));
      const worst = (/** @type {string} */ method) =>
        `${Math.max(...views.map((view) => ask(`${view} ${method} --report`)).map((r) => (100 * r.wrong_pixels) / r.pixels)).toFixed(3)}%`;
      row(name, median(turn.map(([tree]) => tree.prepare_ms)), unsorted, bsp, peel, bsp / unsorted, worst("bsp"), worst("peel"));
    }
  },

  async peers() {
    comparisons();
    const ours = async (/** @type {string} */ method) => (await askWeb(`oit --method ${method} --lighting off --bench 25`, "assets/teapot.json")).median_ms;
    const [bsp, peel, weighted, babylon, threes] = await race(
      3, () => ours("bsp"), () => ours("peel"), () => ours("weighted"), () => oitPeer("babylon"), () => oitPeer("three"),
    );
    compare("`bsp`", bsp, "Babylon.js's peeling", babylon);
    compare("`peel`", peel, "Babylon.js's peeling", babylon);
    compare("`weighted`", weighted, "three.js's `OITPassNode`", threes);
  },

  async capture() {
    comparisons();
    const ours = await ourCapture(200);
    compare("Capturing and reporting 200 draws", ours, "Spector.js's full capture", await spectorCapture(200));
    compare("2,000 draws", await ourCapture(2000), "200 draws", ours);
    const [attached, alone] = await idleFrames();
    compare("A frame with the script tag idle", attached, "without it", alone);
  },

  async limits() {
    table("Report", "s", "MiB");
    for (const [name, call] of [
      ["`crowd`, 1,000,000, at 800x600", "crowd --count 1000000"],
      ["254 layers at 400x300", `oit --method unsorted --pitch 0 --size 400x300 --model ${layers(254)}`],
    ]) {
      const { time, memory } = wholeProcess(demo(`${call} --report`).split(" "));
      row(name, time / 1000, memory);
    }
  },

  async inspector() {
    table("Scene", "Frame, ms", "Probe, ms", "Probe, in frames", "Layers", "Report, ms");
    const large = `oit --method unsorted --model ${knot(100000)}`;
    for (const [name, call, pixel, asker] of /** @type {const} */ ([
      ["`sorted`", "sorted", "700,400", ask],
      ["`teapot`", "teapot", "640,380", ask],
      ["`teapot` in Chromium", "teapot", "640,380", askWeb],
      ["`teapot` at 3840x2160", "teapot --size 3840x2160", "1920,1140", ask],
      ["knot, 100,000 triangles", large, "690,235", ask],
      ["`crowd`, 100,000 triangles", "crowd --count 50000", "640,380", ask],
      ["`crowd`, 10,000 draws", "crowd --batch off", "640,380", ask],
    ])) {
      const { median_ms, probe_ms, report_ms } = await asker(`${call} --probe ${pixel} --report --bench 5`);
      const layers = ask(`${call} --report`).max_layers;
      row(name, median_ms, probe_ms, probe_ms / median_ms, layers, report_ms);
    }
  },

  async loading() {
    comparisons();
    const load = (/** @type {string} */ file) => wholeProcess(demo(`teapot --model ${file} --draws 0 --calls`).split(" "));
    const [file, tenth] = [knot(1000000), knot(100000)];
    const parse = () => wholeProcess(["node", "-e", `JSON.parse(fs.readFileSync("${file}", "utf8"))`]);
    const [ours, theirs, small] = await race(5, () => load(file).time, () => parse().time, () => load(tenth).time);
    compare("Starting `teapot` with 1,000,000 triangles", ours, "node's `JSON.parse` alone", theirs);
    compare("the same", ours, "100,000 triangles", small);
    for (const other of converted(file)) {
      const { time, memory } = load(other);
      compare(`the same as ${other.slice(-3).toUpperCase()}, in ${short(memory)} MiB`, time, "JSON", ours);
    }
    compare("An OBJ of 150,000 objects", load(objects(150000)).time, "15,000", load(objects(15000)).time);
    const textured = (/** @type {number} */ side) => wholeProcess(demo(`teapot --texture ${greyImage(side)} --calls`).split(" ")).memory;
    compare("A texture of 8193 pixels a side", textured(8193), "8192", textured(8192), "MiB");
  },

  async sizes() {
    table("Demo", "Window", "Command line", "Chromium", "Window, 4K", "Command line, 4K", "Chromium, 4K", "Screenshot", "Screenshot, 4K");
    for (const name of ["quads", "teapot", "lantern"]) {
      const cells = [];
      for (const size of ["800x600", "3840x2160"])
        cells.push(
          inWindow(demo(`${name} --play on --size ${size}`), 10).frame,
          ask(`${name} --size ${size} --bench 7`).median_ms,
          (await askWeb(`${name} --size ${size} --bench 7`)).median_ms,
        );
      for (const size of ["800x600", "3840x2160"])
        cells.push(wholeProcess(demo(`${name} --size ${size} --screenshot ${build}/shot.png`).split(" ")).time);
      row(`\`${name}\``, ...cells);
    }
  },
};

const chosen = process.argv.slice(2);
if (chosen.some((name) => !(name in sections))) {
  console.error(`usage: tools/bench [${Object.keys(sections).join("|")}]...`);
  process.exit(2);
}
console.log(`${cpus().length} cores of ${cpus()[0].model}; ${renderer}`);
for (const [name, section] of Object.entries(sections)) if (chosen.length === 0 || chosen.includes(name)) await section();
