/* A binary heap of nodes, cheapest first. */

class Heap {
  constructor() {
    /** @type {{cost: number, node: number}[]} */
    this.entries = [];
  }

  /**
   * @param {number} cost
   * @param {number} node
   */
  push(cost, node) {
    const { entries } = this;
    let at = entries.length;

    for (let parent = (at - 1) >> 1; at > 0 && entries[parent].cost > cost; parent = (at - 1) >> 1) {
      entries[at] = entries[parent];
      at = parent;
    }
    entries[at] = { cost, node };
  }

  /** @returns {number} -1 when it is empty. */
  pop() {
    const { entries } = this;
    const first = entries[0];
    const last = entries.pop();
    let at = 0;

    if (last === undefined) return -1;
    for (let child = 1; child < entries.length; child = 2 * at + 1) {
      if (child + 1 < entries.length && entries[child + 1].cost < entries[child].cost) child++;
      if (entries[child].cost >= last.cost) break;
      entries[at] = entries[child];
      at = child;
    }
    if (entries.length > 0) entries[at] = last;
    return first.node;
  }
}
