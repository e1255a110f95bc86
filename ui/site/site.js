/* Ties the parts of the visitor page together. */

/** The address says what the visitor wants, and everything shown follows from it. */
class Site {
  constructor() {
    this.network = new Network(content.network);
    this.router = new Router(this.network);
    this.gazetteer = new Gazetteer();
    /** @type {Scene} */
    this.scene = { floor: 0, from: null, to: null, selected: null, route: null, step: null };
    this.address = parseAddress(location.hash);
    /** @type {Facility | null} Set while the destination is the nearest toilet, exit or the like. */
    this.facility = null;

    this.stepFree = /** @type {HTMLInputElement} */ (byId("step-free"));
    this.search = new SearchBox(this.gazetteer, this.router, (end, place) => this.choose(end, place));
    this.floors = new FloorSwitcher(this.gazetteer, (floor) => this.showFloor(floor));
    this.map = new MapView(this.network, this.gazetteer, this.scene, (target) => this.tap(target));
    this.sheet = new Sheet(this.gazetteer, {
      showStep: (step) => this.showStep(step),
      resized: () => {
        this.map.refresh();
        this.map.frameRoute();
      },
    });

    byId("attribution").textContent = content.attribution || "";
    byId("facilities").append(...content.facilities.map((facility) => this.makeChip(facility)));
    byId("swap").addEventListener("click", () => this.go({ from: this.address.to, to: this.address.from }, null));
    byId("close-place").addEventListener("click", () => {
      this.select(null);
      focusHeadline();
    });
    this.stepFree.addEventListener("change", () => this.go({ stepFree: this.stepFree.checked }));
    window.addEventListener("hashchange", () => {
      this.address = parseAddress(location.hash);
      this.facility = null;
      this.update();
    });
    this.update();
  }

  /**
   * @param {Facility} facility
   * @returns {HTMLElement}
   */
  makeChip(facility) {
    const { icon, colour } = this.gazetteer.getCategory(facility.places[0]);

    return makeButton("card pill", () => {
      this.go({ to: "" }, facility);
      focusHeadline();
    }, makeBadge(icon, colour), facility.label);
  }

  /**
   * @param {Partial<Address>} change
   * @param {Facility | null} [facility]
   */
  go(change, facility = this.facility) {
    const address = { ...this.address, ...change };

    /* An unknown id is dropped here, so its notice is shown only once. */
    for (const end of BOTH_ENDS) if (this.gazetteer.findId(address[end]) === null) address[end] = "";
    if (facility) {
      const from = this.gazetteer.findId(address.from);
      const route = from === null ? null : this.router.findRoute(from, facility.places, address.stepFree);

      address.to = route ? content.places[route.to].id : "";
    }
    if (formatAddress(address) !== formatAddress(this.address)) history.pushState(null, "", formatAddress(address));
    this.address = address;
    this.facility = facility;
    this.update();
  }

  /**
   * @param {End} end
   * @param {number | null} place
   */
  choose(end, place) {
    this.go({ [end]: place === null ? "" : content.places[place].id }, end === "to" ? null : this.facility);
    focusHeadline();
  }

  /** @param {Target | null} target */
  tap(target) {
    const { from, to, selected } = this.scene;
    const hasDestination = to !== null || this.facility !== null;

    if (!target) {
      if (selected !== null) this.select(null);
    } else if ("floor" in target) {
      this.showFloor(target.floor);
    } else if (hasDestination === (from !== null) || target.place === from || target.place === to) {
      this.select(target.place);
    } else {
      this.choose(hasDestination ? "from" : "to", target.place);
    }
  }

  /** @param {number | null} place */
  select(place) {
    this.scene.selected = place;
    this.scene.step = null;
    this.sheet.show(place === null ? this.describeRoute() : this.describePlace(place));
    this.map.refresh();
    if (place !== null) this.map.reveal(content.places[place]);
  }

  /** @param {number} floor */
  setFloor(floor) {
    this.scene.floor = floor;
    this.floors.show(this.scene);
    this.map.refresh();
  }

  /** @param {number} floor */
  showFloor(floor) {
    const { extent } = this.map.camera;

    this.setFloor(floor);
    this.map.frameNewFloor(extent);
  }

  /** @param {RouteStep} step */
  showStep(step) {
    const { points } = /** @type {Route} */ (this.scene.route);

    this.scene.step = step;
    this.setFloor(step.floor);
    this.map.frame(listStretches(points.slice(step.first, step.last + 1), step.floor).flat(), 2);
  }

  update() {
    const { scene, address, facility } = this;
    const [from, to] = BOTH_ENDS.map((end) => this.gazetteer.findId(address[end]));
    const route = from !== null && to !== null ? this.router.findRoute(from, [to], address.stepFree) : null;
    const [start, destination] = [from, to].map((place) => place === null ? null : content.places[place]);
    const focus = start || destination;
    const sought = facility ? facility.label : "";
    const names = { from: start ? getTitle(start) : "", to: destination ? getTitle(destination) : sought };
    const moved = from !== scene.from || to !== scene.to;

    Object.assign(scene, { from, to, route, selected: null, step: null });
    document.title = joinDetails(start && destination ? translate("fromTo", names) : "", content.title);
    byId("app").classList.toggle("routed", route !== null && from !== to);
    this.stepFree.checked = address.stepFree;
    this.search.show(names, { from, stepFree: address.stepFree });
    this.sheet.show(this.describeRoute());
    this.setFloor(focus ? focus.floor : this.map.placed ? scene.floor : findGroundFloor());

    if (route) this.map.frameRoute();
    else if (focus) this.map.frame([focus], 1);
    else if (moved || !this.map.placed) this.map.frameFloor();
  }

  /**
   * @param {number} place
   * @returns {Card}
   */
  describePlace(place) {
    return {
      headline: getTitle(content.places[place]),
      detail: this.gazetteer.describe(place),
      description: content.places[place].description,
      closable: true,
      actions: [
        { label: translate("startHere"), run: () => this.choose("from", place) },
        { label: translate("goHere"), run: () => this.choose("to", place) },
      ],
    };
  }

  /** @returns {Card} */
  describeRoute() {
    const { scene: { from, to, route }, search: { names }, address } = this;
    const description = to === null ? "" : content.places[to].description;
    const notice = from === null && address.from ? translate("startGone")
      : to === null && address.to ? translate("destinationGone") : "";

    if (from !== null && from === to) return { headline: translate("alreadyThere"), detail: names.to, description };
    if (route) return { headline: this.summarise(route), detail: translate("fromTo", names), description, route };
    if (from !== null && names.to) return this.describeNoRoute(from);
    if (from !== null) {
      return { headline: translate("youAreAt", { place: names.from }), detail: translate("askDestination"), notice };
    }
    if (names.to) return { headline: names.to, detail: translate("askStart"), description, notice };
    return { headline: content.title, detail: translate("welcome"), notice };
  }

  /**
   * @param {Route} route
   * @returns {string}
   */
  summarise({ calibrated, metres, seconds }) {
    if (!calibrated) return translate("directions");
    return joinDetails(this.network.sayDuration(seconds), this.network.sayLength(metres));
  }

  /**
   * @param {number} from
   * @returns {Card}
   */
  describeNoRoute(from) {
    const { to } = this.scene;
    const names = { ...this.search.names, ...this.facility && { to: this.facility.noun } };
    const ends = this.facility ? this.facility.places : to === null ? [] : [to];
    const allowSteps = () => {
      this.go({ stepFree: false });
      focusHeadline();
    };

    if (!this.address.stepFree || !this.router.findRoute(from, ends, false)) {
      return { headline: translate("noRoute"), detail: translate("noRouteDetail", names) };
    }
    return {
      headline: translate("noStepFree"),
      detail: translate("noStepFreeDetail", names),
      actions: [{ label: translate("allowSteps"), run: allowSteps }],
    };
  }
}

/** @returns {number} */
function findGroundFloor() {
  const heights = content.floors.map((floor) => Math.abs(floor.level));

  return heights.indexOf(Math.min(...heights));
}
