// Light or dark. It follows the system until the user chooses.
import { redraw } from "./live.js";

const SLOT = "sluice-theme";
const system = matchMedia("(prefers-color-scheme: dark)");

const systemTheme = () => (system.matches ? "dark" : "light");
export const theme = () => localStorage.getItem(SLOT) ?? systemTheme();

function apply() {
  document.documentElement.style.colorScheme = localStorage.getItem(SLOT) ?? "";
  redraw();
}

/** Switching back to the system's theme follows the system again. */
export function switchTheme() {
  const other = theme() === "dark" ? "light" : "dark";
  if (other === systemTheme()) localStorage.removeItem(SLOT);
  else localStorage.setItem(SLOT, other);
  apply();
}

addEventListener("storage", apply);
system.addEventListener("change", apply);
apply();
