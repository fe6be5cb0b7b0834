// The address names the view, so a job can be reloaded, bookmarked and gone back from.
import { find } from "./dom.js";
import { setUpForm } from "./form.js";
import { showHistory } from "./history.js";
import { clearJob, showJob } from "./job.js";

let view = null;

function route() {
  view?.abort();
  view = new AbortController();
  const path = location.hash.match(/^#((?:comparisons|timelines)\/\w+)$/)?.[1];
  find("#start").hidden = Boolean(path);
  find("#job").hidden = !path;
  clearJob();
  if (path) showJob(path, view.signal);
  else showHistory();
}

setUpForm();
route();
addEventListener("hashchange", () => {
  route();
  find("main > :not([hidden]) h1").focus();
});
