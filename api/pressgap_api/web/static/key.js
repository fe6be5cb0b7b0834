// The API key: asked for when the service wants one, and kept only as long as the tab.
import { find } from "./dom.js";

const NAME = "pressgap-key";
const dialog = find("#key");
const form = dialog.querySelector("form");
const forget = find("#forget-key");
let asking = null;

export const storedKey = () => sessionStorage.getItem(NAME);

// Calls that are refused together share one question.
export function askForKey() {
  asking ??= new Promise((resolve, reject) => {
    dialog.querySelector(".error").textContent = storedKey() ? "That key was not accepted." : "";
    form.reset();
    form.onsubmit = (event) => {
      event.preventDefault();
      sessionStorage.setItem(NAME, form.elements.key.value.trim());
      forget.hidden = false;
      dialog.close();
      resolve();
    };
    dialog.oncancel = () => reject(new Error("This service needs an API key."));
    dialog.showModal();
  }).finally(() => (asking = null));
  return asking;
}

forget.hidden = !storedKey();
forget.addEventListener("click", () => {
  sessionStorage.removeItem(NAME);
  location.reload();
});
