/* Keeps markers and labels from overlapping, with a uniform grid of the boxes that are taken. */

const GRID_CELL_PX = 64;

class LabelSpace {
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

    for (let row = Math.floor(box.top / GRID_CELL_PX); row * GRID_CELL_PX <= box.bottom; row++) {
      for (let column = Math.floor(box.left / GRID_CELL_PX); column * GRID_CELL_PX <= box.right; column++) {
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
