/* Looks places up by id, and by what a visitor types. */

/** These are on the scale of rankMatch(), where lower is better. */
const ALIAS_PENALTY = 0.5;
const CATEGORY_RANK = 2.75;

/** Letters that Unicode normalisation does not split into a base and an accent. */
const PLAIN_SPELLINGS = new Map(Object.entries({ ø: "o", ł: "l", đ: "d", ħ: "h", æ: "ae", œ: "oe" }));

/**
 * Drops case and accents as wf_text_fold() does, and punctuation too, since few type it on a phone.
 * @param {string} text
 * @returns {string[]} Its words.
 */
function foldWords(text) {
  return text.normalize("NFKD").toLowerCase().toUpperCase().toLowerCase()
    .replace(/[\u0300-\u036f'’]|(?=\p{M})[\u0591-\u06ff]/gu, "")
    .replace(/ς/g, "σ")
    .replace(/[^ -~]/g, (letter) => PLAIN_SPELLINGS.get(letter) || letter)
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);
}

/**
 * @param {string[]} typed
 * @param {string[]} words
 * @returns {boolean}
 */
function startsWords(typed, words) {
  return typed.every((part) => words.some((word) => word.startsWith(part)));
}

/** @typedef {{words: string[], whole: string}} Phrase A folded text, as words and joined up. */

/**
 * @param {string} text
 * @returns {Phrase}
 */
function makePhrase(text) {
  const words = foldWords(text);

  return { words, whole: words.join("") };
}

/**
 * @param {Phrase} typed
 * @param {Phrase} name
 * @returns {number} From 0 for the very same to 3 for a part of a word, or Infinity.
 */
function rankMatch(typed, { words, whole }) {
  if (whole === typed.whole) return 0;
  if (whole.startsWith(typed.whole)) return 1;
  if (startsWords(typed.words, words)) return 2;
  return words.some((word) => word.includes(typed.whole)) ? 3 : Infinity;
}

/** @typedef {{place: number, alias: string}} Match The alias is empty unless that is what matched. */
/** @typedef {Match & {rank: number, seconds: number}} RankedMatch */
/** @typedef {{place: number, names: Phrase[], kind: string[], all: string[]}} Entry `names`: name, aliases, code. */

/**
 * @param {Phrase} typed
 * @param {Entry} entry
 * @param {TravelTime[] | null} times
 * @returns {RankedMatch}
 */
function rankEntry(typed, { place, names, kind, all }, times) {
  const match = { place, alias: "", rank: 0, seconds: times ? times[place].seconds : 0 };
  const { aliases = [] } = content.places[place];

  /* Whoever asks for a toilet wants the nearest, whatever it is called. */
  if (times && typed.words.every((word) => kind.includes(word))) return match;
  match.rank = rankMatch(typed, names[0]);
  for (let index = 1; index < names.length; index++) {
    const rank = rankMatch(typed, names[index]) + ALIAS_PENALTY;

    if (rank < match.rank) Object.assign(match, { rank, alias: aliases[index - 1] || "" });
  }
  if (match.rank > CATEGORY_RANK && startsWords(typed.words, all)) return { ...match, rank: CATEGORY_RANK, alias: "" };
  return match;
}

/**
 * Keeps a short list in order, since sorting every match of a large venue would hold up the typing.
 * @param {RankedMatch[]} best
 * @param {RankedMatch} match It goes after those that rank the same.
 * @param {number} limit
 */
function shortlist(best, match, limit) {
  let at = best.length;

  while (at > 0 && (match.rank - best[at - 1].rank || match.seconds - best[at - 1].seconds) < 0) at--;
  if (at === limit) return;
  best.splice(at, 0, match);
  if (best.length > limit) best.pop();
}

/**
 * @param {Place} place
 * @returns {string} Its name, with its code.
 */
function getTitle({ name, title }) {
  return title || name;
}

/** Finds and describes the places of the venue. */
class Gazetteer {
  constructor() {
    this.ids = new Map(content.places.map((place, index) => [place.id, index]));
    this.categories = new Map(content.categories.map((category) => [category.id, category]));
    /** @type {Entry[]} Alphabetical; made by the first search. */
    this.entries = [];
  }

  /**
   * @param {string} id
   * @returns {number | null}
   */
  findId(id) {
    const place = this.ids.get(id);

    return place === undefined ? null : place;
  }

  /**
   * @param {number} place
   * @returns {Category}
   */
  getCategory(place) {
    return /** @type {Category} */ (this.categories.get(content.places[place].category));
  }

  /**
   * @param {number} floor
   * @returns {string} Empty where there is only one.
   */
  nameFloor(floor) {
    const { name, building = "" } = content.floors[floor];

    return content.floors.length > 1 ? [building, name].filter(Boolean).join(", ") : "";
  }

  /**
   * @param {number} place
   * @returns {string}
   */
  describe(place) {
    return joinDetails(this.getCategory(place).label || "", this.nameFloor(content.places[place].floor));
  }

  /** @returns {Entry[]} */
  listEntries() {
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const kinds = new Map(content.categories.map(({ id, label, synonyms }) => [
      id, foldWords([id, label, synonyms].join(" ")),
    ]));

    return content.places.map(({ name, aliases = [], code, category }, place) => {
      const names = [name, ...aliases, ...code ? [code] : []].map(makePhrase);
      const kind = kinds.get(category) || [];

      return { place, names, kind, all: names.flatMap(({ words }) => words).concat(kind) };
    }).sort((a, b) => compare(content.places[a.place].name, content.places[b.place].name));
  }

  /**
   * @param {string} text
   * @param {TravelTime[] | null} times From where the visitor is, if that is known.
   * @param {number} limit
   * @returns {{matches: Match[], count: number}} The best first, and of those the nearest; the places by name if the
   *   text is empty. The count includes those beyond the limit.
   */
  search(text, times, limit) {
    const typed = makePhrase(text);
    /** @type {RankedMatch[]} */
    const matches = [];
    let count = 0;

    if (this.entries.length === 0) this.entries = this.listEntries();
    if (typed.words.length === 0) {
      const first = this.entries.slice(0, limit);

      return { matches: first.map(({ place }) => ({ place, alias: "" })), count: this.entries.length };
    }
    for (const entry of this.entries) {
      const match = rankEntry(typed, entry, times);

      if (match.rank === Infinity) continue;
      shortlist(matches, match, limit);
      count++;
    }
    return { matches, count };
  }
}
