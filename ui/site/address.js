/* Reads and writes the visitor page's address, #from=ID&to=ID&step-free=1. Printed signs rely on its form. */

/** @typedef {{from: string, to: string, stepFree: boolean}} Address An id is empty where none is chosen. */

/**
 * @param {string} text
 * @returns {string}
 */
function decodeLeniently(text) {
  try {
    return decodeURIComponent(text);
  } catch (_) {
    return text;
  }
}

/**
 * URLSearchParams would take the plus of a hand-typed id for a space.
 * @param {string} hash
 * @returns {Address}
 */
function parseAddress(hash) {
  const pairs = hash.slice(1).split("&").map((pair) => pair.split("="));
  const values = new Map(pairs.map(([key, ...value]) => [key, decodeLeniently(value.join("="))]));

  return { from: values.get("from") || "", to: values.get("to") || "", stepFree: values.get("step-free") === "1" };
}

/**
 * @param {Address} address
 * @returns {string}
 */
function formatAddress({ from, to, stepFree }) {
  const pairs = [["from", from], ["to", to], ["step-free", stepFree ? "1" : ""]].filter(([, value]) => value);

  return `#${pairs.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&")}`;
}
