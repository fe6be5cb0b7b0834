// One side of the form: its files or pasted text, how to read them, and what the service understood.
import { upload } from "./api.js";
import { element, find, reporting } from "./dom.js";
import { understood } from "./understood.js";

const TYPING_PAUSE_MS = 600;

export class Side {
  #chosen = [];
  #looking = null;
  #typing = null;
  #changed;
  inspection = null;

  constructor(key, title, changed) {
    this.key = key;
    this.#changed = changed;
    this.root = find("#side").content.firstElementChild.cloneNode(true);
    this.root.classList.add(key);
    this.root.setAttribute("aria-label", title);
    this.#part("h2").textContent = title;

    const picker = this.#part("[type=file]");
    picker.addEventListener("change", () => {
      this.choose([...picker.files]);
      picker.value = "";
    });
    this.#part(".chosen button").addEventListener("click", () => {
      this.choose([]);
      picker.focus();
    });
    for (const type of ["dragover", "dragleave", "drop"]) {
      this.root.addEventListener(type, (event) => this.#drag(event));
    }
    for (const typed of ["textarea", ".reading"]) {
      this.#part(typed).addEventListener("input", () => {
        clearTimeout(this.#typing);
        this.#typing = setTimeout(() => this.#inspect(), TYPING_PAUSE_MS);
      });
    }
  }

  get files() {
    const pasted = this.#part("textarea").value;
    if (this.#chosen.length || !pasted.trim()) return this.#chosen;
    return [new File([pasted], `pasted-${this.key}.txt`)];
  }

  get readOptions() {
    const filled = (kind) =>
      Object.fromEntries(
        [...this.root.querySelectorAll(`[data-${kind}]`)]
          .filter((input) => input.value.trim())
          .map((input) => [input.dataset[kind], input.value.trim()]),
      );
    return {
      ...filled("option"),
      columns: filled("column"),
      day_first: JSON.parse(this.#part("[name=day_first]").value || "null"),
      skip_errors: this.#part("[name=skip_errors]").checked,
    };
  }

  choose(files) {
    this.#chosen = files;
    this.#part(".paste").hidden = files.length > 0;
    this.#part(".chosen").hidden = !files.length;
    const more = files.length > 3 ? ` and ${files.length - 3} more` : "";
    this.#part(".chosen bdi").textContent = files.slice(0, 3).map((file) => file.name).join(", ") + more;
    this.#inspect();
  }

  #drag(event) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    this.root.classList.toggle("dragging", event.type === "dragover");
    if (event.type === "drop") this.choose([...event.dataTransfer.files]);
  }

  #inspect() {
    this.#looking?.abort();
    const { signal } = (this.#looking = new AbortController());
    const shown = this.#part(".understood");
    this.inspection = null;
    this.#changed();
    return reporting(this.#part(".error"), async () => {
      shown.replaceChildren();
      if (!this.files.length) return;
      shown.append(element("p", { className: "quiet" }, "Reading…"));
      try {
        this.inspection = await upload("inspections", { files: this.files, read: this.readOptions }, signal);
      } catch (error) {
        if (signal.aborted) return;
        shown.replaceChildren();
        // The remedy is usually one of these options.
        if (error.status === 422) this.#part(".reading").open = true;
        throw error;
      }
      shown.replaceChildren(...understood(this.inspection));
      this.#changed();
    });
  }

  #part(selector) {
    return this.root.querySelector(selector);
  }
}
