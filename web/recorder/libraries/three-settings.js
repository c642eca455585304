// The settings of three.js that decide how a fix must be written. docs/capture-file.md lists the keys.

const DOUBLE_SIDE = 2;
/** @type {Record<number, string>} */
const BLENDING_NAMES = { 0: "none", 1: "normal", 5: "custom" };

/** From the camera to the mesh's centre, along the line of sight. @param {any} mesh */
function distanceOf(mesh) {
  const { x, y, z } = (mesh.boundingSphere ?? mesh.geometry?.boundingSphere)?.center ?? { x: 0, y: 0, z: 0 };
  const matrix = mesh.modelViewMatrix.elements;
  return -(matrix[2] * x + matrix[6] * y + matrix[10] * z + matrix[14]);
}

/** What the library sorts a mesh by, besides its own renderOrder. @param {any} mesh */
export function sortKeysOf(mesh) {
  const keys = { distance: distanceOf(mesh), id: mesh.id };
  for (let node = mesh.parent, group = "parent"; node; node = node.parent, group += ".parent") {
    if (node.isGroup) return { ...keys, group, group_order: node.renderOrder };
  }
  return keys;
}

/** The material's picture, and the way to it. @param {any} material */
function textureOf(material) {
  if (!material.isShaderMaterial) return { path: "map", texture: material.map };
  const name = Object.keys(material.uniforms).find((key) => material.uniforms[key]?.value?.isTexture);
  return name ? { path: `uniforms.${name}.value`, texture: material.uniforms[name].value } : {};
}

/** @param {any} material */
export function settingsOf(material) {
  const { path, texture } = textureOf(material);
  return {
    own_shader: material.isShaderMaterial,
    blending: BLENDING_NAMES[material.blending] ?? "other",
    two_passes: (material.side === DOUBLE_SIDE && !material.forceSinglePass) || undefined,
    texture: texture ? path : undefined,
    srgb: texture?.colorSpace === "srgb" || undefined,
    bitmap: texture?.image instanceof ImageBitmap || undefined,
  };
}
