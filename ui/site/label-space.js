const SPACE_CELL_PX = 64;

/** Which parts of the screen are taken, so that markers and labels thin out rather than overlap. */
class Space {
  constructor() {
    /** @type {Map<number, Box[]>} */
    this.cells = new Map();
  }

  /**
   * @param {Box} box
   * @returns {number[]}
   */
  listCells(box) {
    const cells = [];

    for (let row = Math.floor(box.top / SPACE_CELL_PX); row * SPACE_CELL_PX <= box.bottom; row++) {
      for (let column = Math.floor(box.left / SPACE_CELL_PX); column * SPACE_CELL_PX <= box.right; column++) {
        cells.push(row * 1024 + column);
      }
    }
    return cells;
  }

  /**
   * @param {Box} box
   * @returns {boolean}
   */
  isFree(box) {
    return this.listCells(box).every((cell) => !(this.cells.get(cell) || []).some((taken) => boxesOverlap(taken, box)));
  }

  /** @param {Box} box */
  take(box) {
    for (const cell of this.listCells(box)) this.cells.set(cell, [...this.cells.get(cell) || [], box]);
  }
}
