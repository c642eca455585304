// Hears from three.js, which announces each renderer and scene to the object that its developer tools provide.
import { overhear } from "../overhear.js";
import { noteOrigin, originOf } from "./origins.js";
import { settingsOf, sortKeysOf } from "./three-settings.js";

const NORMAL_BLENDING = 1;

/** The arguments of the renderBufferDirect that is running. @type {any[] | null} */
let rendering = null;
/** Whether that renderer sorts its objects. */
let sortsObjects = true;
/** @type {WeakSet<object>} */
const followed = new WeakSet();
/** @type {((drawAgain: () => void) => void) | null} */
let trial = null;
/** Each needs a shader of its own, so they are kept. @type {WeakMap<object, object>} */
const transparentCopies = new WeakMap();

/** It inherits all else from the material, and so follows its changes. @param {any} material */
function transparentCopyOf(material) {
  if (!transparentCopies.has(material))
    transparentCopies.set(material, Object.assign(Object.create(material), { transparent: true, _listeners: {} }));
  return transparentCopies.get(material);
}

/** Such a page may keep the shader that it was shown last, which would then be the copy's. @param {any} material */
function patchesItsShader(material) {
  const owners = prototypeChain(material).filter((object) => Object.hasOwn(object, "onBeforeCompile"));
  return owners.length > 1;
}

/** The object itself comes first. @param {object} object @returns {object[]} */
const prototypeChain = (object) => (object ? [object, ...prototypeChain(Object.getPrototypeOf(object))] : []);

/** @param {any} renderer */
function followRenderer(renderer) {
  const real = renderer.renderBufferDirect;
  renderer.renderBufferDirect = function (/** @type {any[]} */ ...values) {
    rendering = values;
    sortsObjects = renderer.sortObjects;
    try {
      const result = real.apply(this, values);
      const [camera, scene, geometry, material, ...rest] = values;
      trial?.(() => real.call(this, camera, scene, geometry, transparentCopyOf(material), ...rest));
      return result;
    } finally {
      rendering = null;
      trial = null;
    }
  };
}

/** Scenes and groups all inherit `add` from Object3D. @param {any} scene */
function followAdding(scene) {
  const owner = prototypeChain(scene).filter((object) => Object.hasOwn(object, "add")).at(-1);
  if (!owner || followed.has(owner)) return;
  followed.add(owner);
  overhear(owner, "add", (_, [child]) => noteOrigin(child));
}

export function listenToThree() {
  const page = /** @type {any} */ (window);
  page.__THREE_DEVTOOLS__ ??= new EventTarget();
  page.__THREE_DEVTOOLS__.addEventListener("observe", (/** @type {CustomEvent} */ { detail }) => {
    if (detail?.renderBufferDirect) followRenderer(detail);
    else if (detail?.isScene) followAdding(detail);
  });
}

/** Whether the material does nothing at all with its alpha. @param {any} material */
function ignoresAlpha(material) {
  const usesAlpha = material.transparent || material.alphaTest > 0 || material.alphaHash || material.alphaToCoverage;
  return !usesAlpha && !(material.transmission > 0) && material.blending === NORMAL_BLENDING;
}

/** @param {any} material @returns {import("../forced-alpha.js").OwnAlpha} */
const ownAlphaOf = (material) => ({
  opacity: material.opacity,
  hasAlphaMap: Boolean(material.alphaMap),
  askForTrial(around) {
    if (!patchesItsShader(material)) trial = around;
  },
});

/** @param {any} mesh */
function isFoundByName(mesh) {
  let root = mesh;
  while (root.parent) root = root.parent;
  return Boolean(mesh.name) && root !== mesh && root.getObjectByName(mesh.name) === mesh;
}

/** @returns {import("../objects.js").Drawing | null} */
export function threeDrawing() {
  if (!rendering) return null;
  const [, , , material, mesh, group] = rendering;
  // A shader that the user wrote decides its own alpha.
  const mayForceAlpha = ignoresAlpha(material) && !material.isShaderMaterial;
  return {
    library: "three",
    mesh,
    material,
    slot: Array.isArray(mesh.material) ? group?.materialIndex : undefined,
    ownAlpha: mayForceAlpha ? ownAlphaOf(material) : undefined,
    describe: () => ({
      name: mesh.name,
      type: mesh.type,
      origin: originOf(mesh),
      unique: isFoundByName(mesh),
      order: mesh.renderOrder,
      transparent: Boolean(material.transparent) && !(material.transmission > 0),
      opacity: material.opacity,
      unsorted: !sortsObjects || undefined,
      ...sortKeysOf(mesh),
      ...settingsOf(material),
      patched: patchesItsShader(material) || undefined,
      background: /^Background(Cube)?Material$/.test(material.name) || undefined,
    }),
  };
}
