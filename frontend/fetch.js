// "All" and "None" for each mission's files. Without scripts the buttons stay hidden.
for (const group of document.querySelectorAll("[data-files]")) {
  group.querySelector("[data-ticking]").hidden = false;
  for (const button of group.querySelectorAll("[data-tick]")) {
    button.addEventListener("click", () => {
      for (const box of group.querySelectorAll("[name=file]")) box.checked = button.dataset.tick === "all";
    });
  }
}
