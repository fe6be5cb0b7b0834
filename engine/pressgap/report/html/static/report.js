// Shows a chart's tooltips at once, and to fingers and the arrow keys too. Without it, the browser shows them.
const readout = Object.assign(document.createElement("div"), { className: "readout", hidden: true });
readout.setAttribute("role", "status");
document.querySelector("main").append(readout);
let shown = null;

function show(shape) {
  shown?.classList.remove("shown");
  shown = shape;
  readout.hidden = !shape;
  if (!shape) return;
  shape.classList.add("shown");
  readout.textContent = shape.dataset.tip;
  const { left, right, top } = shape.getBoundingClientRect();
  const fits = right + readout.offsetWidth + 16 < document.documentElement.clientWidth;
  readout.style.left = `${fits ? right + 8 : Math.max(4, left - readout.offsetWidth - 8)}px`;
  readout.style.top = `${Math.max(4, Math.min(top, innerHeight - readout.offsetHeight - 4))}px`;
}

for (const chart of document.querySelectorAll(".chart")) {
  const shapes = [...chart.querySelectorAll(".tips > *")];
  for (const shape of shapes) {
    shape.dataset.tip = shape.textContent;
    shape.replaceChildren();
  }
  chart.tabIndex = 0;
  chart.addEventListener("pointerover", ({ target }) => show(shapes.includes(target) ? target : null));
  chart.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || show(null));
  chart.addEventListener("blur", () => show(null));
  chart.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (event.key === "Escape") show(null);
    if (!step) return;
    event.preventDefault();
    show(shapes[shapes.indexOf(shown) + step] ?? shapes.at(step > 0 ? 0 : -1));
  });
}
addEventListener("scroll", () => show(null), { passive: true });
