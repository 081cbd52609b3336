// Adds copy buttons. Without them, a click selects a whole command.
for (const box of navigator.clipboard ? document.querySelectorAll(".command") : []) {
  const code = box.querySelector("code");
  const button = box.appendChild(document.createElement("button"));
  button.type = "button";
  button.textContent = "Copy";
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code);
      button.textContent = "Selected";
    }
    setTimeout(() => { button.textContent = "Copy"; }, 2000);
  });
}

// Unfolds the job that the address names.
function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  const fold = target?.closest("details");
  if (fold) {
    fold.open = true;
    target.scrollIntoView();
  }
}
addEventListener("hashchange", reveal);
reveal();

// Unfolds everything for as long as the page is being printed.
addEventListener("beforeprint", () => {
  const folds = document.querySelectorAll("details:not([open])");
  folds.forEach((fold) => { fold.open = true; });
  addEventListener("afterprint", () => folds.forEach((fold) => { fold.open = false; }), { once: true });
});
