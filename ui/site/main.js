/** @type {Guide | null} Global, so that the tests and a console can reach it. */
let guide = null;

document.addEventListener("DOMContentLoaded", () => {
  dressDocument();
  byId("loading").remove();
  byId("app").hidden = false;
  guide = new Guide();
});
