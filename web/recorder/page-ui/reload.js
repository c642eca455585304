// The last resort for a page that will not draw again: loading it once more, with every frame recorded.

const KEY = "blendlab-keeps-every-frame";

/** A sandboxed page may not have one. */
function findStorage() {
  try {
    return window.sessionStorage;
  } catch {
    return null;
  }
}

const storage = findStorage();

export const canReload = Boolean(storage);
export const keepsEveryFrame = storage?.getItem(KEY) === location.pathname;
storage?.removeItem(KEY); // The load after this one is at full speed again.

export function reloadKeepingEveryFrame() {
  storage?.setItem(KEY, location.pathname);
  location.reload();
}
