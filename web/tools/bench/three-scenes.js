// The peer: the same pictures from three.js, at its fastest settings. Runs in the browser.
import * as THREE from "three";
import { radixSort } from "three/addons/utils/SortUtils.js";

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

/** As demos/crowd/cloud.c scatters them. @param {number} count @param {boolean} radix */
export function crowd(count, radix) {
  const material = new THREE.MeshBasicMaterial(glass);
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader.replace(
      "#include <project_vertex>",
      "vec4 mvPosition = modelViewMatrix * batchingMatrix[3] + vec4(position, 0.0); gl_Position = projectionMatrix * mvPosition;",
    );
  };
  const mesh = new THREE.BatchedMesh(count, 4, 6, material);
  Object.assign(mesh, { sortObjects: true, perObjectFrustumCulled: false, frustumCulled: false });
  const square = mesh.addGeometry(new THREE.PlaneGeometry(1 / Math.cbrt(count), 1 / Math.cbrt(count)));
  for (let i = 0; i < count; i++) {
    const place = new THREE.Vector3().randomDirection().multiplyScalar(Math.cbrt(Math.random()));
    const instance = mesh.addInstance(square);
    mesh.setMatrixAt(instance, new THREE.Matrix4().setPosition(place));
    mesh.setColorAt(instance, new THREE.Color().setFromVector3(place.multiplyScalar(0.8).addScalar(0.55)));
  }
  if (radix) {
    const options = { get: (/** @type {any} */ item) => item.z * (2 ** 32 / camera.far), aux: new Array(count), reversed: true };
    mesh.setCustomSort((list) => radixSort(list, options));
  }
  return mesh;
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
