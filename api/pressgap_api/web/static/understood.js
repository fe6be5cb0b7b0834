// An inspection, in words.
import { counted, element } from "./dom.js";

const MOST = 5;
const languages = new Intl.DisplayNames("en", { type: "language" });
const days = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

function listed(texts) {
  const rest = texts.length - MOST;
  return rest > 0 ? [...texts.slice(0, MOST), `and ${rest.toLocaleString("en")} more`] : texts;
}

function reading({ format, encoding, fields }) {
  const source = ({ field, columns }) => (columns.join() === field ? field : `${field} from ${columns.join(" + ")}`);
  const kind = `Read as ${format}${encoding ? ` (${encoding})` : ""}`;
  return fields.length ? `${kind}: ${fields.map(source).join(", ")}` : kind;
}

export function understood(inspection) {
  const { articles, language, start, end, outlets, readings, skipped, notices } = inspection;
  const dates = start ? days.formatRange(new Date(start), new Date(end)) : "undated";
  const spoken = inspection.languages.map((entry) => languages.of(entry.language ?? language));
  const sample = inspection.sample[0];
  const warnings = [
    ...listed(notices.map((notice) => notice.message)),
    ...listed(skipped.map(({ place, reason }) => `Skipped ${place}: ${reason}`)),
  ];
  const quiet = (text) => element("p", { className: "quiet" }, text);
  return [
    element("p", { className: "verdict" }, `${counted(articles, "article")} in ${listed(spoken).join(", ")}, ${dates}`),
    quiet(listed(outlets.map((outlet) => `${outlet.name} (${outlet.articles.toLocaleString("en")})`)).join(", ")),
    sample && element("blockquote", { lang: language, dir: "auto" }, (sample.title || sample.text).slice(0, 200)),
    ...listed(readings.map(reading)).map(quiet),
    warnings.length && element("ul", {}, ...warnings.map((text) => element("li", {}, text))),
  ].filter(Boolean);
}
