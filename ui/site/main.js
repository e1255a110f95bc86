/* Starts the visitor page once the document is ready. */

/** @type {Site | null} Global, so that the tests and a console can reach it. */
let site = null;

document.addEventListener("DOMContentLoaded", () => {
  localiseDocument();
  byId("loading").remove();
  byId("app").hidden = false;
  site = new Site();
});
