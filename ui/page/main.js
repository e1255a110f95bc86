/** @type {Guide | null} */
let guide = null;

document.addEventListener("DOMContentLoaded", () => {
  dressDocument();
  byId("loading").remove();
  byId("app").hidden = false;
  guide = new Guide();
});
