/* Joins the finished turns and sentences along one route into steps, as src/route/wf-directions.c does.
 * Hop i leads from waypoint i to the next. */

/**
 * @typedef {object} Cue A turn, if there is one, and where on the route it is made.
 * @property {Saying} [turn]
 * @property {number} at
 * @property {number} out The hop that leaves it: the one after a jog.
 */

const ACTIONS_BY_SIDE = ["straight", "left", "right"];

class Directions {
  /**
   * @param {Network} network
   * @param {Waypoint[]} waypoints
   * @param {{from: number, to: number, stepFree: boolean}} question
   */
  constructor(network, waypoints, question) {
    this.network = network;
    this.data = network.data;
    this.waypoints = waypoints;
    this.question = question;
    this.points = waypoints.map(({ node }) => network.getPoint(node));
    this.arcs = waypoints.slice(1).map(({ arc }) => arc);
    this.ways = this.arcs.map((arc) => network.getWay(arc));
    /** @type {RouteStep[]} */
    this.steps = [];
    /** @type {string[]} Of the step being written. */
    this.sentences = [];
    /** @type {string | undefined} Of the latest turn. */
    this.landmark = undefined;
  }

  /** @param {number} hop */
  isLevel(hop) {
    return hop < this.ways.length && this.ways[hop].isLevel === true;
  }

  /** @param {number} hop */
  isWalk(hop) {
    return this.isLevel(hop) && this.ways[hop].ride === undefined;
  }

  /**
   * Whether the route between two waypoints is a plain walk past no junction.
   *
   * @param {number} first
   * @param {number} last
   */
  isOneCorridor(first, last) {
    for (let hop = first; hop < last; hop++) {
      if (!this.isWalk(hop) || (hop > first && this.network.isJunction(this.waypoints[hop].node))) return false;
    }
    return true;
  }

  /**
   * The first turn after a hop, or else where its walk or level ride ends.
   *
   * @param {number} hop
   * @returns {Cue}
   */
  findNextCue(hop) {
    for (let at = hop + 1; ; ) {
      if (!this.isLevel(at)) return { at, out: at };

      const out = this.ways[at].isJog && this.isWalk(at + 1) ? at + 1 : at;
      const turn = this.network.getSaying(this.arcs.slice(at - 1, out + 1), this.question.stepFree);

      if (turn !== undefined || this.ways[at].kind !== this.ways[hop].kind) return { turn, at, out };
      at = out + 1;
    }
  }

  /**
   * @param {number} at
   * @returns {NetworkPlace | undefined}
   */
  findLandmark(at) {
    const place = this.network.getLandmark(this.waypoints[at].node);
    return place === this.question.from || place === this.question.to ? undefined : this.data.places[place];
  }

  /**
   * @param {number} first
   * @param {number} last
   */
  nameFirstLandmark(first, last) {
    for (let at = first + 1; at <= last; at++) {
      const place = this.findLandmark(at);

      if (place !== undefined && place !== this.findLandmark(first)) {
        const [here, start] = [at, first].map((i) => this.points[i])
          .map(({ x, y }) => Math.hypot(place.x - x, place.y - y));
        if (here < start) return place.name;
      }
    }
    return undefined;
  }

  /**
   * The side that a place is on for someone who comes in against an arc, and the turn on leaving by it.
   *
   * @param {number} place
   * @param {number} arc
   */
  findSides(place, arc) {
    const [, arriving, leaving] = this.data.places[place].sides.find((row) => row[0] === arc) || [arc, 0, 0];
    return { arriving, leaving };
  }

  /**
   * @param {string} name
   * @param {Words} words
   */
  say(name, words) {
    this.sentences.push(this.network.phrasebook.say(name, words));
  }

  /**
   * For a way that may be named after its place.
   *
   * @param {string} name
   * @param {Words} words
   */
  sayOnce(name, words) {
    this.say(name, words.way === words.place ? { ...words, way: undefined } : words);
  }

  /**
   * @param {Saying} turn
   * @param {number} at
   */
  sayTurn(turn, at) {
    const place = this.findLandmark(at);
    const landmark = place && place.name;

    this.sentences.push((landmark !== undefined && landmark !== this.landmark && turn.withLandmark) || turn.text);
    this.landmark = landmark;
  }

  /**
   * @param {number} first
   * @param {number} last
   */
  sayDistance(first, last) {
    const { leastTold, roughLengths } = this.data.phrases;
    const metres = this.waypoints[last].metres - this.waypoints[first].metres;
    const isTold = this.data.floors[this.points[first].floor].calibrated && metres >= leastTold;
    const length = isTold ? this.network.phrasebook.sayAmount(metres, roughLengths) : undefined;
    const place = last < this.ways.length && this.isWalk(last - 1) ? this.ways[last].noun : undefined;

    if (place !== undefined) this.say("walkTo", { length, place });
    else if (this.ways[last - 1].inArea && (first === 0 || !this.ways[first - 1].inArea)) this.say("cross", { length });
    else if (isTold || this.sentences.length === 0) this.say("walk", { length });
  }

  /**
   * @param {string} action
   * @param {number} last
   */
  addStep(action, last) {
    const first = this.steps.length > 0 ? this.steps[this.steps.length - 1].last : 0;
    const metres = this.waypoints[last].metres - this.waypoints[first].metres;
    const seconds = this.waypoints[last].seconds - this.waypoints[first].seconds;
    const text = this.sentences.splice(0).join(" ");

    this.steps.push({ action, text, metres, seconds, floor: this.points[first].floor, first, last });
  }

  /**
   * Ends the step that has been begun with the walk to the next cue, which it returns.
   *
   * @param {string} action
   * @param {Cue} cue
   */
  finishWalk(action, cue) {
    const next = this.findNextCue(cue.out);
    const isAtDoor = next.turn && next.turn.toDoor && this.isOneCorridor(next.out, this.ways.length);

    this.sayDistance(cue.at, next.at);
    this.addStep(action, isAtDoor ? this.ways.length : next.at);
    return next;
  }

  /**
   * The turn, if it is made on stepping out of the door or off the ride at a waypoint.
   *
   * @param {number} first
   * @param {Cue} cue
   */
  getDoorstepTurn(first, { turn, at, out }) {
    return turn && turn.fromDoor && this.isWalk(out) && this.isOneCorridor(first, at) ? turn : undefined;
  }

  /** @returns {Cue} */
  depart() {
    const place = this.data.places[this.question.from].name;
    const start = { at: 0, out: 0 };

    if (!this.isWalk(0)) {
      this.say("start", { place });
      this.addStep("depart", 0);
      return start;
    }

    const first = this.findNextCue(0);
    const turn = this.getDoorstepTurn(0, first);
    const { leaving } = this.findSides(this.question.from, this.arcs[0]);
    const way = this.ways[turn ? first.out : 0].name;

    if (turn || leaving) this.sayOnce(`leave ${turn ? turn.side : leaving}`, { place, way });
    else this.sayOnce("start", { place, way, other: this.nameFirstLandmark(0, first.at) });
    return this.finishWalk("depart", turn ? first : start);
  }

  /** @param {Cue} cue */
  stepOff(cue) {
    const first = this.findNextCue(cue.at);
    const turn = this.getDoorstepTurn(cue.at, first);
    const place = this.ways[cue.at - 1].noun;
    const way = this.ways[turn ? first.out : cue.at].name;

    if (turn) {
      this.sayOnce(`${place === undefined ? "turn" : "leave"} ${turn.side}`, { place, way });
      return this.finishWalk(ACTIONS_BY_SIDE[turn.side], first);
    }

    const other = this.nameFirstLandmark(cue.at, first.at);

    if (place !== undefined) this.say("stepOff", { place, way, other });
    else if (way !== undefined || other !== undefined) this.say("head", { way, other });
    return this.finishWalk("straight", cue);
  }

  /** @param {number} first */
  findEndOfClimb(first) {
    const { kind, slope, chains, hasLandings } = this.ways[first];
    let last = first + 1;
    let landing = 0;

    for (let hop = last; hop < this.ways.length && landing <= this.data.phrases.longestLanding; hop++) {
      const [from, to] = [this.points[hop], this.points[hop + 1]];
      const isSameKind = this.ways[hop].kind === kind;

      if (chains && isSameKind && this.ways[hop].slope === slope) {
        last = hop + 1;
        landing = 0;
      } else if (hasLandings && (this.isWalk(hop) || (this.isLevel(hop) && isSameKind))) {
        landing += Math.hypot(to.x - from.x, to.y - from.y) * this.data.floors[from.floor].scale;
      } else {
        break;
      }
    }
    return last;
  }

  /**
   * @param {Cue} cue
   * @returns {Cue}
   */
  ride(cue) {
    const { ride = [], action = "" } = this.ways[cue.at];

    if (this.isLevel(cue.at)) {
      if (cue.turn && cue.turn.text) this.sayTurn(cue.turn, cue.at);
      this.sentences.push(ride.join(""));
      return this.finishWalk(action, cue);
    }

    const last = this.findEndOfClimb(cue.at);
    const [from, to] = [cue.at, last].map((at) => this.data.floors[this.points[at].floor]);

    this.sentences.push(ride.join(to.building === from.building ? to.name : to.fullName));
    this.addStep(action, last);
    return { at: last, out: last };
  }

  /**
   * Writes the step that begins at a cue, and returns the next.
   *
   * @param {Cue} cue
   */
  writeStep(cue) {
    if (cue.turn === undefined) return this.isWalk(cue.at) ? this.stepOff(cue) : this.ride(cue);
    if (cue.turn.boards) return this.ride(cue);
    this.sayTurn(cue.turn, cue.at);
    return this.finishWalk(cue.turn.action, cue);
  }

  write() {
    const { from, to } = this.question;
    const place = this.data.places[to].name;
    const end = this.ways.length;

    if (from === to) {
      this.say("there", { place });
    } else {
      let cue = this.depart();

      while (this.steps[this.steps.length - 1].last < end) cue = this.writeStep(cue);
      const side = cue.turn ? cue.turn.side : this.findSides(to, this.waypoints[end].arc ^ 1).arriving;
      this.say(`arrive ${side}`, { place });
    }
    this.addStep("arrive", end);
    return this.steps;
  }
}
