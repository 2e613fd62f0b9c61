// Conveniences on the search's pages. Every form works without them.
const upload = document.querySelector("form[data-most-bytes]");
if (upload) {
  const input = upload.elements.files;
  const progress = upload.querySelector("progress");
  const mostBytes = Number(upload.dataset.mostBytes);

  // Refused here, so that nobody waits for an upload that the server would turn away.
  const checkSize = () => {
    const bytes = [...input.files].reduce((sum, file) => sum + file.size, 0);
    const limit = `These files are larger than the limit of ${Math.floor(mostBytes / 2 ** 20)} MB.`;
    input.setCustomValidity(bytes > mostBytes ? `${limit} Send fewer at a time, or compress them.` : "");
  };
  input.addEventListener("change", checkSize);

  const dragging = (over) => (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    upload.classList.toggle("dragging", over);
  };
  document.addEventListener("dragover", dragging(true));
  document.addEventListener("dragleave", dragging(false));
  document.addEventListener("drop", dragging(false));
  document.addEventListener("drop", ({ dataTransfer }) => {
    if (!dataTransfer.files.length) return;
    input.files = dataTransfer.files;
    checkSize();
    upload.requestSubmit();
  });

  upload.addEventListener("htmx:xhr:progress", ({ detail }) => {
    progress.hidden = false;
    if (detail.total) progress.value = detail.loaded / detail.total;
  });
  upload.addEventListener("htmx:afterRequest", () => (progress.hidden = true));
}

document.addEventListener("htmx:sendError", ({ target }) => {
  const notice = Object.assign(document.createElement("p"), { className: "notice bad", role: "alert" });
  notice.textContent = "This could not be sent. Check the connection, and that you chose files and not a folder.";
  target.querySelector(".reply")?.replaceChildren(notice);
});

// An error in place of a part of the page has nothing to select from: show it, or for a poll, wait for the next.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.status < 400 || !detail.target.matches("[hx-select]")) return;
  detail.shouldSwap = false;
  if (detail.boosted || detail.xhr.status === 404) location.assign(detail.xhr.responseURL);
});

// Zooming in on the light curve offers to leave that stretch out of the next search.
const mask = document.querySelector("#again [name=mask]");
for (const holder of mask ? document.querySelectorAll("[data-maskable]") : []) {
  const button = Object.assign(document.createElement("button"), { className: "small mask-button", hidden: true });
  holder.append(button);
  holder.addEventListener("plotzoom", ({ detail: zoom }) => {
    button.hidden = !zoom;
    if (!zoom) return;
    button.value = `${zoom.from.toFixed(4)} to ${zoom.to.toFixed(4)}`;
    button.textContent = `Leave ${button.value} out of a new search`;
  });
  button.addEventListener("click", () => {
    mask.value = [mask.value, button.value].filter(Boolean).join("; ");
    document.getElementById("again").open = true;
    mask.focus();
  });
}

document.querySelector("[data-print]")?.addEventListener("click", () => print());
