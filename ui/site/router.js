/* Finds routes with Dijkstra's algorithm. Ties are broken as in src/route/search, so both give the same route. */

/**
 * @typedef {object} RouteStep
 * @property {string} action
 * @property {string} text
 * @property {number} metres
 * @property {number} seconds
 * @property {number} floor
 * @property {number} first The index of its first point in the route.
 * @property {number} last The index of its last.
 */

/**
 * @typedef {object} Route
 * @property {number} from
 * @property {number} to
 * @property {number} metres
 * @property {number} seconds
 * @property {boolean} calibrated
 * @property {RoutePoint[]} points
 * @property {RouteStep[]} steps
 */

/**
 * @typedef {object} Waypoint A node of a route.
 * @property {number} node
 * @property {number} arc The one that leads here, or -1.
 * @property {number} metres Since the start.
 * @property {number} seconds
 */

/** @typedef {{seconds: number, calibrated: boolean}} TravelTime The time is Infinity where there is no route. */

/**
 * Costs that differ only by rounding are equal, and then the lower link wins, as in the editor.
 *
 * @param {number} cost
 * @param {number} other
 */
function isCheaper(cost, other) {
  return cost < other * (1 - 1e-12);
}

/** Finds the best route through a network, with its directions. */
class Router {
  /** @param {Network} network */
  constructor(network) {
    this.network = network;
  }

  /**
   * Searches as far as the nearest end. Of ends that tie, the one that is listed first wins.
   *
   * @param {number[]} starts
   * @param {Map<number, number>} ends Maps each end node to its position in the list.
   * @param {boolean} stepFree
   * @returns {{end: number, arcsIn: Int32Array, costs: Float64Array, order: number[]}} The end is -1 if none was
   *   reached. `order` lists the nodes as they were settled.
   */
  search(starts, ends, stepFree) {
    const { network } = this;
    const costs = new Float64Array(network.arcsOut.length).fill(Infinity);
    const arcsIn = new Int32Array(network.arcsOut.length).fill(-1);
    const settled = new Uint8Array(network.arcsOut.length);
    const heap = new Heap();
    const order = [];
    let end = -1;

    for (const node of starts) {
      costs[node] = 0;
      heap.push(0, node);
    }
    for (let node = heap.pop(); node >= 0 && !(end >= 0 && isCheaper(costs[end], costs[node])); node = heap.pop()) {
      if (settled[node]) continue;
      settled[node] = 1;
      order.push(node);
      if (ends.has(node) && (end < 0 || Number(ends.get(node)) < Number(ends.get(end)))) end = node;
      for (const arc of network.arcsOut[node]) {
        const head = network.getHead(arc);
        const cost = costs[node] + network.getCost(arc);

        if (settled[head] || !network.admits(arc, stepFree) || isCheaper(costs[head], cost)) continue;
        if (isCheaper(cost, costs[head])) {
          costs[head] = cost;
          arcsIn[head] = arc;
          heap.push(cost, head);
        } else if (arc < arcsIn[head]) {
          arcsIn[head] = arc;
        }
      }
    }
    return { end, arcsIn, costs, order };
  }

  /**
   * @param {number} from A place.
   * @param {boolean} stepFree
   * @returns {TravelTime[]} To each place.
   */
  measureTimes(from, stepFree) {
    const { network } = this;
    const { arcsIn, costs, order } = this.search(network.listDoors(from, stepFree), new Map(), stepFree);
    const seconds = new Float64Array(costs.length).fill(Infinity);
    const unscaled = new Uint8Array(costs.length);

    for (const node of order) {
      const arc = arcsIn[node];
      const { calibrated } = network.data.floors[network.getPoint(node).floor];

      seconds[node] = arc < 0 ? 0 : seconds[network.getTail(arc)] + network.data.links[arc >> 1][5];
      unscaled[node] = Number(!calibrated) | (arc < 0 ? 0 : unscaled[network.getTail(arc)]);
    }
    return network.data.places.map((_, place) => {
      const [door] = [...network.listDoors(place, stepFree)].sort((a, b) => costs[a] - costs[b]);

      return door === undefined ? { seconds: Infinity, calibrated: false }
        : { seconds: seconds[door], calibrated: !unscaled[door] };
    });
  }

  /**
   * Replaces a change of lifts at a floor in between by the direct ride, where that costs no more.
   *
   * @param {number[]} arcs Changed in place.
   * @param {number} first
   * @param {boolean} stepFree
   */
  joinRidesFrom(arcs, first, stepFree) {
    const { network } = this;
    /** @type {(arc: number) => boolean} */
    const isLift = (arc) => network.getTraits(arc).kind === "lift" && network.getTraits(arc).slope !== 0;
    let cost = 0;

    for (let last = first; last < arcs.length && isLift(arcs[last]); last++) {
      cost += network.getCost(arcs[last]);

      const direct = network.arcsOut[network.getTail(arcs[first])].find(
        (arc) =>
          isLift(arc) &&
          network.getHead(arc) === network.getHead(arcs[last]) &&
          network.admits(arc, stepFree) &&
          !isCheaper(cost, network.getCost(arc)),
      );
      if (direct !== undefined && last > first) {
        arcs.splice(first, last + 1 - first, direct);
        last = first;
      }
    }
  }

  /**
   * @param {number} end
   * @param {Int32Array} arcsIn
   * @param {boolean} stepFree
   * @returns {Waypoint[]}
   */
  listWaypoints(end, arcsIn, stepFree) {
    const { network } = this;
    /** @type {number[]} */
    const arcs = [];
    let start = end;

    for (; arcsIn[start] >= 0; start = network.getTail(arcsIn[start])) arcs.push(arcsIn[start]);
    arcs.reverse();

    const waypoints = [{ node: start, arc: -1, metres: 0, seconds: 0 }];

    for (let hop = 0; hop < arcs.length; hop++) {
      this.joinRidesFrom(arcs, hop, stepFree);

      const arc = arcs[hop];
      const [, , , , metres, seconds] = network.data.links[arc >> 1];
      const before = waypoints[hop];
      const node = network.getHead(arc);

      waypoints.push({ node, arc, metres: before.metres + metres, seconds: before.seconds + seconds });
    }
    return waypoints;
  }

  /**
   * @param {number} from A place.
   * @param {number[]} candidates The route leads to the nearest of these places.
   * @param {boolean} stepFree
   * @returns {Route | null}
   */
  findRoute(from, candidates, stepFree) {
    const { network } = this;
    /** @type {Map<number, number>} */
    const ends = new Map();

    for (const door of candidates.flatMap((place) => network.listDoors(place, stepFree))) {
      if (!ends.has(door)) ends.set(door, ends.size);
    }

    const { end, arcsIn } = this.search(network.listDoors(from, stepFree), ends, stepFree);
    const to = candidates.find((place) => network.listDoors(place, stepFree).includes(end));
    if (to === undefined) return null;

    const waypoints = this.listWaypoints(end, arcsIn, stepFree);
    const points = waypoints.map(({ node }) => network.getPoint(node));
    const { metres, seconds } = waypoints[waypoints.length - 1];
    const calibrated = points.every(({ floor }) => network.data.floors[floor].calibrated);
    const steps = new Directions(network, waypoints, { from, to, stepFree }).write();
    return { from, to, metres, seconds, calibrated, points, steps };
  }
}
