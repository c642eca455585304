// The peers' order-independent transparency, on the teapot as `oit --model` shows it. Runs in the browser.
import { timeFrames } from "./time-frames.js";

const model = await (await fetch("/assets/teapot.json")).json();
const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
document.body.append(canvas);

/** @param {() => void} render */
async function timePeer(render) {
  const times = await timeFrames(render, 25);
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
  const pixel = new Uint8Array(4);
  gl.readPixels(640, 360, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  if (!pixel[0]) throw new Error("the peer drew nothing");
  return times.slice(10);
}

/** Dual depth peeling. Three passes are the fewest that reach the teapot's six layers. */
export async function babylon() {
  await new Promise((onload) => document.body.append(Object.assign(document.createElement("script"), { src: "/web/node_modules/babylonjs/babylon.js", onload })));
  const B = /** @type {any} */ (window).BABYLON, scene = new B.Scene(new B.Engine(canvas, false));
  const mesh = new B.Mesh("teapot", scene);
  Object.assign(new B.VertexData(), { positions: model.vertexPositions, indices: model.indices }).applyToMesh(mesh);
  const { center } = mesh.getBoundingInfo().boundingBox;
  const radius = Math.max(...model.vertexPositions.filter((/** @type {number} */ _, /** @type {number} */ i) => i % 3 === 0).map((/** @type {number} */ x) => Math.abs(x - center.x)));
  new B.ArcRotateCamera("camera", Math.PI / 2, 1.22, 3 * radius, center, scene).fov = Math.PI / 4;
  mesh.material = Object.assign(new B.StandardMaterial("glass", scene), { alpha: 0.5, backFaceCulling: false, disableLighting: true, emissiveColor: B.Color3.White() });
  scene.clearColor.set(0, 0, 0, 1);
  scene.useOrderIndependentTransparency = true;
  scene.depthPeelingRenderer.passCount = 3;
  await scene.whenReadyAsync();
  return timePeer(() => scene.render());
}

/** Weighted blending. */
export async function three() {
  /** @type {any[]} */
  const [THREE, { oitPass }] = await Promise.all(["three/webgpu", "three/addons/tsl/display/OITPassNode.js"].map((name) => import(name)));
  const renderer = await new THREE.WebGPURenderer({ canvas, forceWebGL: true, antialias: false }).init();
  const geometry = new THREE.BufferGeometry().setAttribute("position", new THREE.Float32BufferAttribute(model.vertexPositions, 3));
  geometry.setIndex(model.indices).center().computeBoundingSphere();
  const material = new THREE.MeshBasicNodeMaterial({ transparent: true, opacity: 0.5, side: THREE.DoubleSide, forceSinglePass: true });
  const camera = new THREE.PerspectiveCamera(45, 1280 / 720, 0.1, 1000);
  camera.position.setFromSphericalCoords(3 * geometry.boundingSphere.radius, 1.22, 0);
  camera.lookAt(0, 0, 0);
  const pipeline = new THREE.RenderPipeline(renderer);
  pipeline.outputNode = oitPass(new THREE.Scene().add(new THREE.Mesh(geometry, material)), camera);
  return timePeer(() => pipeline.render());
}
