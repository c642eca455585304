// Makes blendlab-inspect.js: one script that holds the recorder, and the frame viewer's whole page.

/**
 * Each symptom as a template, which the panel copies in under a finding. What points to the site is left out.
 * @param {string} html of docs/symptoms.md
 */
function symptomTemplates(html) {
  const sections = html.matchAll(/<h2 id="([^"]*)">(.*?)<\/h2>([^]*?)(?=<h2|$)/g);
  return Array.from(sections, ([, id, title, body]) => {
    const text = body.replace(/<li><strong>See it:[^]*?<\/li>|<img [^>]*>/g, "").replace(/<\/?a\b[^>]*>/g, "");
    return `<template id="symptom-${id}"><details><summary>Symptom: ${title}</summary>${text}</details></template>`;
  }).join("\n");
}

/** A string that means the same in any encoding, and inside a script element. @param {string} text */
const asLiteral = (text) =>
  JSON.stringify(text).replace(/[^ -~]|</g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

/**
 * The script works alike from a script tag and from an import. It does nothing on a server, or when it is loaded again.
 * A bundler may put it in one file with the user's code, so two errors mark where it begins and ends there.
 * @param {{ viewerPage: string, symptoms: string, recorder: string, readFile: (name: string) => string }} parts
 */
export function inspectScript({ viewerPage, symptoms, recorder, readFile }) {
  const page = viewerPage
    .replace(/<(article|header|footer)\b[^]*?<\/\1>|<img [^>]*>|<a id="again".*?<\/a>/g, "")
    .replace("</main>", () => `<a id="again"></a></main>${symptomTemplates(symptoms)}`)
    .replace(/<link rel="stylesheet" href="([^"]*)">/g, (_, file) => `<style>${readFile(file)}</style>`)
    .replace(/<script src="([^"]*)"><\/script>/g, (_, file) => `<script>${readFile(file)}</script>`);
  return `if (typeof document !== "undefined" && !globalThis.blendlabInspect) {
globalThis.blendlabInspect = { viewerPage: ${asLiteral(page)} };
globalThis.blendlabInspect.start = new Error();
${recorder}
globalThis.blendlabInspect.end = new Error();
}
`;
}
