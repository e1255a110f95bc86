/* Spots and boxes, on the floor or the screen. */

/**
 * @param {Spot[]} spots
 * @returns {Box}
 */
function boxAround(spots) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

  for (const { x, y } of spots) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/**
 * @param {Box} box
 * @param {number} x
 * @param {number} [y]
 * @returns {Box}
 */
function growBox(box, x, y = x) {
  return { left: box.left - x, top: box.top - y, right: box.right + x, bottom: box.bottom + y };
}

/**
 * @param {Spot} centre
 * @param {number} radius
 * @returns {Box}
 */
function squareAround({ x, y }, radius) {
  return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
}

/**
 * @param {Box} box
 * @returns {Spot}
 */
function centreOf(box) {
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

/**
 * @param {Box} a
 * @param {Box} b
 * @returns {boolean}
 */
function boxesOverlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 * @returns {number}
 */
function keepWithin(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/**
 * @param {Spot} spot
 * @param {Box} box Along a side that has shrunk below nothing, its middle is taken.
 * @returns {Spot}
 */
function keepInside(spot, box) {
  const { x, y } = centreOf(box);

  return {
    x: keepWithin(spot.x, Math.min(box.left, x), Math.max(box.right, x)),
    y: keepWithin(spot.y, Math.min(box.top, y), Math.max(box.bottom, y)),
  };
}
