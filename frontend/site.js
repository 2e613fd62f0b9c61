// What every page does: the theme switch, and plots, including those that htmx brings in later.
import { mountPlots } from "./plot.js";

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const announceTheme = () => document.dispatchEvent(new Event("themechange"));

document.querySelector("[data-theme-switch]").addEventListener("click", () => {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : prefersDark.matches;
  root.dataset.theme = dark ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
  announceTheme();
});
prefersDark.addEventListener("change", announceTheme);
matchMedia("print").addEventListener("change", announceTheme);

mountPlots(document);
document.addEventListener("htmx:afterSettle", () => mountPlots(document));
