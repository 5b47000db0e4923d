// Progress on anything slow, one press at a time, downloads, and the place to look at first.
{
  const busy = document.getElementById("busy");
  let timer;
  const work = (words) => (timer = setTimeout(() => (busy.textContent = words || "Working…"), 250));
  const rest = () => {
    clearTimeout(timer);
    busy.textContent = "";
    for (const form of document.forms) delete form.dataset.sending;
  };
  addEventListener("pageshow", rest);

  // A download leaves the page as it is, so it is fetched here, where its end can be seen.
  const save = async (form) => {
    const status = form.querySelector("[role=status]");
    const answer = await fetch(form.action, { method: "POST", body: new FormData(form) });
    const name = /filename="(.*)"/.exec(answer.headers.get("Content-Disposition") ?? "")?.[1];
    // The refusal is a whole screen, so the browser is sent to get it.
    if (!name) return form.submit();
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await answer.blob());
    link.download = name;
    link.click();
    status.textContent = "Saved to your downloads.";
    rest();
  };

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if ("sending" in form.dataset) return event.preventDefault();
    form.dataset.sending = "";
    work(form.dataset.busy);
    if (!("saves" in form.dataset)) return;
    event.preventDefault();
    save(form).catch(() => {
      rest();
      form.querySelector("[role=status]").textContent = "Not saved: the desk does not answer.";
    });
  });

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([target], [href*='#'], [download])");
    if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) work(link.dataset.busy);
  });

  for (const form of document.querySelectorAll("form[data-guarded]")) {
    form.addEventListener("input", () => (form.dataset.dirty = ""));
    addEventListener("beforeunload", (event) => {
      if (!("dirty" in form.dataset) || "sending" in form.dataset) return;
      event.preventDefault();
      rest();
    });
  }

  // A whole message that is pasted into an empty box is read at once. Reading stores nothing.
  for (const form of document.querySelectorAll("form[data-pasted]")) {
    const box = form.querySelector("textarea");
    box.addEventListener("paste", () => box.value || setTimeout(() => form.requestSubmit()));
  }

  // Where a page cannot use the clipboard, the text has to be in view to be selected.
  for (const button of navigator.clipboard ? [] : document.querySelectorAll("[data-copy] button")) {
    button.addEventListener("pointerdown", () => button.closest("[data-copy]").querySelector("details")?.setAttribute("open", ""));
  }

  const fresh = document.querySelector("[data-fresh]");
  (fresh?.querySelector("input:not([type=hidden]), select, textarea, button") ?? document.querySelector("[data-first]"))?.focus();
}
