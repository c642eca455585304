// Hears from Babylon.js. Its meshes can be followed only where it is loaded as the global BABYLON.
import { overhear } from "../overhear.js";
import { noteOrigin, originOf } from "./origins.js";

/** The part of a mesh that is being rendered. @type {any} */
let subMesh = null;
let isListening = false;

/** Call this when a context is made, because the library is loaded by then and has no meshes yet. */
export function listenToBabylon() {
  const { Mesh, Scene } = /** @type {any} */ (window).BABYLON ?? {};
  if (isListening || !Mesh || !Scene) return;
  isListening = true;
  overhear(Scene.prototype, "addMesh", (_, [mesh]) => noteOrigin(mesh));
  const real = Mesh.prototype.render;
  Mesh.prototype.render = function (/** @type {any[]} */ ...values) {
    const outer = subMesh;
    subMesh = values[0];
    try {
      return real.apply(this, values);
    } finally {
      subMesh = outer;
    }
  };
}

/** @param {any} part of a mesh */
const centreOf = (part) => part.getBoundingInfo().boundingSphere.centerWorld;

/** @param {import("../context.js").GL} gl @returns {import("../objects.js").Drawing | null} */
export function babylonDrawing({ canvas }) {
  const material = subMesh?.getMaterial();
  if (!material) {
    const isBabylons = canvas instanceof HTMLElement && canvas.dataset.engine?.startsWith("Babylon");
    return isBabylons ? { library: "babylon" } : null;
  }
  const mesh = subMesh.getMesh();
  return {
    library: "babylon",
    mesh,
    material,
    slot: mesh.material?.subMaterials ? subMesh.materialIndex : undefined,
    describe: () => ({
      name: mesh.name,
      type: mesh.getClassName?.(),
      origin: originOf(mesh),
      unique: mesh.getScene().getMeshByName(mesh.name) === mesh,
      order: mesh.alphaIndex,
      transparent: Boolean(material.needAlphaBlendingForMesh?.(mesh)),
      opacity: material.alpha,
      distance: mesh.getScene().activeCamera?.globalPosition.subtract(centreOf(subMesh)).length(),
      own_shader: material.getClassName() === "ShaderMaterial" || undefined,
      forces_depth: material.forceDepthWrite || undefined,
      disables_depth: material.disableDepthWrite || undefined,
    }),
  };
}
