import { rulesInWords } from "./art.js";
import { ask, byId, element, fill } from "./dom.js";

/** @type {{ rules: string, ev: number, columns: string[],
 *   rows: Record<string, string[]> } | null} */
const chart = await ask(`/api/rooms/${encodeURIComponent(location.hash.slice(1))}/chart`);

if (chart) {
  const worth = (100 * chart.ev).toFixed(2);
  byId("summary").textContent =
    `${rulesInWords(chart.rules)}. With best play, a round is worth ${worth}% of the bet.`;
  const sections = new Set(Object.keys(chart.rows).map((name) => name.split(" ")[0]));
  const tables = [...sections].map((section) => {
    const upcards = chart.columns.map((name) => element("th", { scope: "col" }, name));
    const rows = Object.entries(chart.rows)
      .filter(([name]) => name.startsWith(section))
      .map(([name, codes]) => {
        const cells = codes.map((code) => element("td", { className: code[0] }, code));
        return element("tr", {}, element("th", { scope: "row" }, name), ...cells);
      });
    return element("table", {}, element("tr", {}, element("th", {}), ...upcards), ...rows);
  });
  fill("chart", tables);
}
