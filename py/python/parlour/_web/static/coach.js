// The keys for the decisions, and the coach's verdict on one.

/** @typedef {{ best: string, chart: string, values: Record<string, number> }} Advice */

/** @type {Record<string, string>} the key that takes each action */
export const KEYS = {
  hit: "H",
  stand: "S",
  double: "D",
  split: "P",
  surrender: "R",
  insure: "I",
  decline: "N",
};

/** @param {number} value a share of the bet */
export const percent = (value) => `${value > 0 ? "+" : ""}${(100 * value).toFixed(1)}%`;

/**
 * The chart's play is never a mistake, and neither is one that does as well.
 * @param {Advice} advice
 * @param {string} action
 */
export function verdict({ best, chart, values }, action) {
  const loss = 100 * (values[best] - values[action]);
  const gain = `${loss < 0.05 ? "under 0.1" : loss.toFixed(1)}% of the bet`;
  if (action === best) {
    return best === chart
      ? "That was the best play."
      : `That was the best play for the cards seen, though the chart says ${chart}.`;
  }
  if (action === chart)
    return `That is the chart's play. The cards seen favour ${best}, by ${gain}.`;
  const tone = values[action] >= values[chart] ? "Close" : "A mistake";
  return `${tone}: ${best} was better than ${action}, by ${gain}.`;
}
