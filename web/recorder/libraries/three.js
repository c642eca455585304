// Hears from three.js, which announces each renderer and scene to the object that its developer tools provide.
import { overhear } from "../overhear.js";
import { noteOrigin, originOf } from "./origins.js";

const NORMAL_BLENDING = 1;

/** The arguments of the renderBufferDirect that is running. @type {any[] | null} */
let rendering = null;
/** @type {WeakSet<object>} */
const followed = new WeakSet();

/** @param {any} renderer */
function followRenderer(renderer) {
  const real = renderer.renderBufferDirect;
  renderer.renderBufferDirect = function (/** @type {any[]} */ ...values) {
    rendering = values;
    try {
      return real.apply(this, values);
    } finally {
      rendering = null;
    }
  };
}

/** Scenes and groups all inherit `add` from Object3D. @param {any} scene */
function followAdding(scene) {
  let owner = null;
  for (let prototype = scene; prototype; prototype = Object.getPrototypeOf(prototype)) {
    if (Object.hasOwn(prototype, "add")) owner = prototype;
  }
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
    ignoredOpacity: mayForceAlpha ? material.opacity : undefined,
    describe: () => ({
      name: mesh.name,
      type: mesh.type,
      origin: originOf(mesh),
      unique: isFoundByName(mesh),
      order: mesh.renderOrder,
      transparent: Boolean(material.transparent) && !(material.transmission > 0),
      opacity: material.opacity,
      background: /^Background(Cube)?Material$/.test(material.name) || undefined,
    }),
  };
}
