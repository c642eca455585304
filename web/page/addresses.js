// Where a file of the checkout is on the site.

/** The site is flat, and holds source files only as listings. @param {string} target */
export function siteAddress(target) {
  if (/^(#|https?:)/.test(target)) return target;
  const [path, anchor] = target.split("#");
  const file = path.replace(/.*\//, "");
  if (/\.(png|svg|gif)$/.test(file)) return `images/${file}`;
  if (file === "README.md") return "index.html";
  if (file === "LICENSE") return "licence.txt";
  return file.endsWith(".md") ? `${file.slice(0, -3).toLowerCase()}.html${anchor ? `#${anchor}` : ""}` : null;
}
