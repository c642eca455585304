// The peer: the same pictures from three.js, at its fastest settings. Runs in the browser.
import * as THREE from "three";

const renderer = new THREE.WebGLRenderer({ antialias: false, depth: false, powerPreference: "high-performance" });
renderer.setSize(1280, 720);
renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
document.body.append(renderer.domElement);
const gl = renderer.getContext();
const camera = new THREE.PerspectiveCamera(45, 1280 / 720, 1, 100);
const glass = { transparent: true, opacity: 0.5, depthTest: false, depthWrite: false };

export async function teapot() {
  const model = await (await fetch("/assets/teapot.json")).json();
  const geometry = new THREE.BufferGeometry();
  geometry.setAttribute("position", new THREE.Float32BufferAttribute(model.vertexPositions, 3));
  geometry.setAttribute("uv", new THREE.Float32BufferAttribute(model.vertexTextureCoords, 2));
  geometry.setIndex(model.indices).center().computeBoundingSphere();
  const map = await new THREE.TextureLoader().loadAsync("/assets/glaze.png");
  Object.assign(map, { flipY: false, wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping });

  // A transparent, double-sided material is drawn as back faces and then front faces.
  const mesh = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ ...glass, map, side: THREE.DoubleSide }));
  mesh.scale.setScalar(1 / (geometry.boundingSphere?.radius ?? 1));
  return mesh;
}

/** As demos/crowd/cloud.c scatters them: points, put in order by a counting sort. @param {number} count */
export function crowd(count) {
  const places = Array.from({ length: count }, () => new THREE.Vector3().randomDirection().multiplyScalar(Math.cbrt(Math.random())));
  const positions = Float32Array.from(places.flatMap((place) => place.toArray()));
  const colors = new Uint32Array(Uint8ClampedArray.from(places.flatMap((place) => [...place.toArray().map((value) => 140 + 204 * value), 255])).buffer);
  const sorted = new Float32Array(3 * count), sortedColors = new Uint32Array(count);
  const attributes = [new THREE.BufferAttribute(sorted, 3), new THREE.BufferAttribute(new Uint8Array(sortedColors.buffer), 4, true)];
  const geometry = new THREE.BufferGeometry().setAttribute("position", attributes[0]).setAttribute("color", attributes[1]);
  const size = 1 / Math.cbrt(count) / Math.tan(THREE.MathUtils.degToRad(22.5));
  const points = new THREE.Points(geometry, new THREE.PointsMaterial({ ...glass, size, vertexColors: true }));
  const keys = new Uint16Array(count), starts = new Uint32Array(65537);
  points.frustumCulled = false;
  points.onBeforeRender = () => {
    const { x, y, z } = camera.position.clone().setLength(32767);
    starts.fill(0);
    for (let i = 0; i < count; i++) starts[1 + (keys[i] = 32768 + x * positions[3 * i] + y * positions[3 * i + 1] + z * positions[3 * i + 2])]++;
    for (let key = 1; key < starts.length; key++) starts[key] += starts[key - 1];
    for (let i = 0; i < count; i++) {
      const to = starts[keys[i]]++;
      for (let axis = 0; axis < 3; axis++) sorted[3 * to + axis] = positions[3 * i + axis];
      sortedColors[to] = colors[i];
    }
    for (const attribute of attributes) attribute.setUsage(THREE.DynamicDrawUsage).needsUpdate = true;
  };
  return points;
}

/** Each frame's milliseconds, as --bench takes them. @param {THREE.Object3D} object @param {number} frames */
export function time(object, frames) {
  const scene = new THREE.Scene().add(object);
  const times = [];
  for (let frame = 0; frame <= frames; frame++) {
    const start = performance.now();
    camera.position.setFromSphericalCoords(3, THREE.MathUtils.degToRad(70), THREE.MathUtils.degToRad(-frame / 4));
    camera.lookAt(0, 0, 0);
    renderer.render(scene, camera);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    times.push(performance.now() - start);
  }
  const info = /** @type {WEBGL_debug_renderer_info} */ (gl.getExtension("WEBGL_debug_renderer_info"));
  return { times: times.slice(1), renderer: String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)), version: THREE.REVISION };
}
