const [search, kind, theme, nothing] = ["search", "kind", "theme", "nothing"].map((id) => document.getElementById(id));

function narrow() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const isNarrowed = words.length > 0 || kind.value !== "";
  for (const entry of document.querySelectorAll(".entry")) {
    const text = `${entry.dataset.kind ?? ""} ${entry.textContent}`.toLowerCase();
    entry.hidden = (kind.value !== "" && entry.dataset.kind !== kind.value) || !words.every((word) => text.includes(word));
  }
  for (const section of document.querySelectorAll("section")) {
    section.hidden = isNarrowed && !section.querySelector(".entry:not([hidden])");
  }
  nothing.hidden = !isNarrowed || document.querySelector("section:not([hidden])") !== null;
}

search.addEventListener("input", narrow);
kind.addEventListener("change", narrow);
theme.addEventListener("click", () => {
  const style = document.documentElement.style;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
});
