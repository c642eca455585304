// The build bundles ../recorder/for-command.js first, and puts its text under this name.
declare module "recorder-text" {
  const text: string;
  export default text;
}
