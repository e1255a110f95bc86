// The venue's arcs, and the search over them. Every rule was applied when the data was made, by
// src/publish/wf-page-network.c. An arc is twice its link's index, and one more against the link.

/* exported Network */
/* global Directions, Phrasebook, Queue */

/**
 * @typedef {object} Way What many arcs share.
 * @property {string} kind
 * @property {string} [name]
 * @property {boolean} [hasSteps]
 * @property {boolean} [isLevel] It has a heading.
 * @property {boolean} [inArea]
 * @property {boolean} [isJog] Its two ends are taken for one junction.
 * @property {string[]} [ride] For all but a plain walk: its sentence, cut where the floor is named.
 * @property {string} [action]
 * @property {string} [noun] "the lift"
 * @property {number} [slope]
 * @property {boolean} [chains] The next flight of the same kind and slope is the same climb.
 * @property {boolean} [hasLandings] Even after a short walk.
 */

/**
 * @typedef {object} Saying What is told at a turn.
 * @property {string} action
 * @property {string} text
 * @property {string} [withLandmark]
 * @property {number} side None, left or right.
 * @property {boolean} [boards] The sentence of a ride follows.
 * @property {boolean} [fromDoor] It may be told as a part of leaving.
 * @property {boolean} [toDoor] It may be told as a part of arriving.
 */

/**
 * @typedef {object} NetworkPlace
 * @property {string} name
 * @property {number} x
 * @property {number} y
 * @property {boolean} [hasSteps]
 * @property {number[]} doors
 * @property {number[][]} sides An arc from a door, the place's side on arriving, and the turn on leaving.
 */

/**
 * @typedef {object} NetworkData
 * @property {{name: string, fullName: string, building?: string, scale: number, calibrated: boolean}[]} floors
 * @property {number[][]} nodes Floor, x, y, whether it is a junction, and its landmark or -1.
 * @property {number[][]} links From, to, the way along and against or -1, metres, seconds, and any other cost.
 * @property {NetworkPlace[]} places
 * @property {Way[]} ways
 * @property {number[][]} turns A saying or -1, and the two or three arcs that it is for.
 * @property {number[][]} stepFreeTurns Those that differ.
 * @property {Saying[]} sayings
 * @property {Phrases} phrases
 */

/** @typedef {{floor: number, x: number, y: number}} RoutePoint */

/**
 * @typedef {object} RouteStep
 * @property {string} action
 * @property {string} text
 * @property {number} metres
 * @property {number} seconds
 * @property {number} floor
 * @property {number} first This and the next are indices of the route's points.
 * @property {number} last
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

/**
 * Costs that differ only by rounding are equal, and then the lower link wins, as in the editor.
 *
 * @param {number} cost
 * @param {number} other
 */
function isCheaper(cost, other) {
  return cost < other * (1 - 1e-12);
}

/** @param {number[][]} rows */
function indexTurns(rows) {
  return new Map(rows.map((row) => [row.slice(1).join(), row[0]]));
}

class Network {
  /** @param {NetworkData} data */
  constructor(data) {
    this.data = data;
    this.phrasebook = new Phrasebook(data.phrases);
    /** @type {number[][]} */
    this.exits = data.nodes.map(() => []);
    for (let arc = 0; arc < 2 * data.links.length; arc++) {
      if (this.getWay(arc) !== undefined) this.exits[this.getTail(arc)].push(arc);
    }
    this.turns = indexTurns(data.turns);
    this.stepFreeTurns = indexTurns(data.stepFreeTurns);
  }

  /** @param {number} arc */
  getTail(arc) {
    return this.data.links[arc >> 1][arc & 1];
  }

  /** @param {number} arc */
  getHead(arc) {
    return this.getTail(arc ^ 1);
  }

  /** @param {number} arc */
  getWay(arc) {
    return this.data.ways[this.data.links[arc >> 1][2 + (arc & 1)]];
  }

  /** @param {number} arc */
  getCost(arc) {
    const link = this.data.links[arc >> 1];
    return link[link.length - 1];
  }

  /**
   * @param {number} arc
   * @param {boolean} stepFree
   */
  admits(arc, stepFree) {
    return !(stepFree && this.getWay(arc).hasSteps);
  }

  /**
   * @param {number} node
   * @returns {RoutePoint}
   */
  getPoint(node) {
    const [floor, x, y] = this.data.nodes[node];
    return { floor, x, y };
  }

  /**
   * @param {number[]} arcs
   * @param {boolean} stepFree
   * @returns {Saying | undefined}
   */
  getSaying(arcs, stepFree) {
    const key = arcs.join();
    const index = (stepFree && this.stepFreeTurns.has(key) ? this.stepFreeTurns : this.turns).get(key);
    return index === undefined ? undefined : this.data.sayings[index];
  }

  /** @returns {{from: RoutePoint, to: RoutePoint, kind: string}[]} The links that were drawn. */
  listLinks() {
    return this.data.links.flatMap(([from, to], link) => {
      const way = this.getWay(2 * link);
      return way.inArea ? [] : [{ from: this.getPoint(from), to: this.getPoint(to), kind: way.kind }];
    });
  }

  /** @param {number} metres */
  sayLength(metres) {
    return this.phrasebook.sayAmount(metres, this.data.phrases.exactLengths);
  }

  /** @param {number} seconds */
  sayDuration(seconds) {
    return this.phrasebook.sayAmount(seconds, this.data.phrases.durations);
  }

  /**
   * @param {number} place
   * @param {boolean} stepFree
   */
  listDoors(place, stepFree) {
    const { hasSteps, doors } = this.data.places[place];
    return stepFree && hasSteps ? [] : doors;
  }

  /**
   * Dijkstra's search, to the first listed of the nearest ends.
   *
   * @param {number[]} starts
   * @param {Map<number, number>} ends The order of each.
   * @param {boolean} stepFree
   * @returns {{end: number, arcsIn: Int32Array}} The end is -1 if none was reached.
   */
  search(starts, ends, stepFree) {
    const costs = new Float64Array(this.exits.length).fill(Infinity);
    const arcsIn = new Int32Array(this.exits.length).fill(-1);
    const settled = new Uint8Array(this.exits.length);
    const queue = new Queue();
    let end = -1;

    for (const node of starts) {
      costs[node] = 0;
      queue.push(0, node);
    }
    for (let node = queue.pop(); node >= 0 && !(end >= 0 && isCheaper(costs[end], costs[node])); node = queue.pop()) {
      if (settled[node]) continue;
      settled[node] = 1;
      if (ends.has(node) && (end < 0 || Number(ends.get(node)) < Number(ends.get(end)))) end = node;
      for (const arc of this.exits[node]) {
        const head = this.getHead(arc);
        const cost = costs[node] + this.getCost(arc);

        if (settled[head] || !this.admits(arc, stepFree) || isCheaper(costs[head], cost)) continue;
        if (isCheaper(cost, costs[head])) {
          costs[head] = cost;
          arcsIn[head] = arc;
          queue.push(cost, head);
        } else if (arc < arcsIn[head]) {
          arcsIn[head] = arc;
        }
      }
    }
    return { end, arcsIn };
  }

  /**
   * Changing lifts at a floor in between can tie with riding through.
   *
   * @param {number[]} arcs Changed in place.
   * @param {number} first
   * @param {boolean} stepFree
   */
  joinRidesFrom(arcs, first, stepFree) {
    /** @type {(arc: number) => boolean} */
    const isLift = (arc) => this.getWay(arc).kind === "lift" && this.getWay(arc).slope !== 0;
    let cost = 0;

    for (let last = first; last < arcs.length && isLift(arcs[last]); last++) {
      cost += this.getCost(arcs[last]);

      const direct = this.exits[this.getTail(arcs[first])].find(
        (arc) =>
          isLift(arc) &&
          this.getHead(arc) === this.getHead(arcs[last]) &&
          this.admits(arc, stepFree) &&
          !isCheaper(cost, this.getCost(arc)),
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
  readOut(end, arcsIn, stepFree) {
    /** @type {number[]} */
    const arcs = [];
    let start = end;

    for (; arcsIn[start] >= 0; start = this.getTail(arcsIn[start])) arcs.push(arcsIn[start]);
    arcs.reverse();

    const waypoints = [{ node: start, arc: -1, metres: 0, seconds: 0 }];

    for (let hop = 0; hop < arcs.length; hop++) {
      this.joinRidesFrom(arcs, hop, stepFree);

      const arc = arcs[hop];
      const [, , , , metres, seconds] = this.data.links[arc >> 1];
      const before = waypoints[hop];
      const node = this.getHead(arc);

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
    /** @type {Map<number, number>} */
    const ends = new Map();

    for (const door of candidates.flatMap((place) => this.listDoors(place, stepFree))) {
      if (!ends.has(door)) ends.set(door, ends.size);
    }

    const { end, arcsIn } = this.search(this.listDoors(from, stepFree), ends, stepFree);
    const to = candidates.find((place) => this.listDoors(place, stepFree).includes(end));
    if (to === undefined) return null;

    const waypoints = this.readOut(end, arcsIn, stepFree);
    const points = waypoints.map(({ node }) => this.getPoint(node));
    const { metres, seconds } = waypoints[waypoints.length - 1];
    const calibrated = points.every(({ floor }) => this.data.floors[floor].calibrated);
    const steps = new Directions(this, waypoints, { from, to, stepFree }).write();
    return { from, to, metres, seconds, calibrated, points, steps };
  }
}
