/** A binary heap of nodes, cheapest first. */
class Queue {
  constructor() {
    /** @type {{cost: number, node: number}[]} */
    this.heap = [];
  }

  /**
   * @param {number} cost
   * @param {number} node
   */
  push(cost, node) {
    const { heap } = this;
    let at = heap.length;

    for (let parent = (at - 1) >> 1; at > 0 && heap[parent].cost > cost; parent = (at - 1) >> 1) {
      heap[at] = heap[parent];
      at = parent;
    }
    heap[at] = { cost, node };
  }

  /** @returns {number} -1 when it is empty. */
  pop() {
    const { heap } = this;
    const first = heap[0];
    const last = heap.pop();
    let at = 0;

    if (last === undefined) return -1;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1].cost < heap[child].cost) child++;
      if (heap[child].cost >= last.cost) break;
      heap[at] = heap[child];
      at = child;
    }
    if (heap.length > 0) heap[at] = last;
    return first.node;
  }
}
