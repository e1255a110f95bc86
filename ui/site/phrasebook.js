/* Fills in the sentences and rounds the figures that src/publish/wf-page-phrases.c leaves open. */

/** @typedef {{unit: number, below?: number, grain: number, sentence: string}} Band */

/**
 * @typedef {object} Phrases
 * @property {Record<string, string>} sentences By name, then any side, then the optional blanks that are filled.
 * @property {Band[]} exactLengths
 * @property {Band[]} roughLengths
 * @property {Band[]} durations
 * @property {string} decimalPoint
 * @property {number} leastTold In metres, like the next.
 * @property {number} longestLanding
 */

/** @typedef {{place?: string, way?: string, other?: string, length?: string}} Words */

class Phrasebook {
  /** @param {Phrases} phrases */
  constructor(phrases) {
    this.phrases = phrases;
  }

  /**
   * @param {string} name
   * @param {Words} words
   */
  say(name, words) {
    const blanks = /** @type {const} */ (["way", "other", "length"]).filter((blank) => words[blank] !== undefined);

    return this.phrases.sentences[[name, ...blanks].join(" ")].replace(
      /\{(place|way|other|length)\}/g,
      (_, /** @type {keyof Words} */ blank) => String(words[blank]),
    );
  }

  /**
   * @param {number} amount
   * @param {Band[]} bands
   */
  sayAmount(amount, bands) {
    const [band] = bands.filter(({ unit, below }) => below === undefined || amount / unit < below);
    const number = Math.round(amount / band.unit / band.grain) * band.grain;
    const digits = number.toFixed(band.grain < 0.1 ? 2 : 1).replace(/\.0$/, "");

    return band.sentence.replace("{length}", digits.replace(".", this.phrases.decimalPoint));
  }
}
