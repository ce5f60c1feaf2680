// Ticks within a filter widen the choice, and different filters narrow it.
const findings = [...document.querySelectorAll(".finding")];

function applyFilters() {
  const filters = [...document.querySelectorAll("fieldset")]
    .map((set) => [...set.querySelectorAll(":checked")])
    .filter((ticks) => ticks.length > 0);
  for (const finding of findings) {
    finding.hidden = !filters.every((ticks) =>
      ticks.some((tick) => finding.dataset[tick.name].split(",").includes(tick.value)));
  }
  const shown = findings.filter((finding) => !finding.hidden).length;
  document.getElementById("shown").textContent = findings.length ? `${shown} of ${findings.length} shown` : "";
}

addEventListener("change", applyFilters);
addEventListener("pageshow", applyFilters);
