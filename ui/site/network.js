/* The venue's arcs. Every rule was applied when the data was made, by
 * src/publish/wf-page-network.c. An arc is twice its link's index, and one more against the link. */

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

  /** @param {number} node */
  isJunction(node) {
    return this.data.nodes[node][3] === 1;
  }

  /**
   * @param {number} node
   * @returns {number} A place, or -1.
   */
  getLandmark(node) {
    return this.data.nodes[node][4];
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
}
