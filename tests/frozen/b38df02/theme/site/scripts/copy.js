// The Copy button of each part of a post: plain from a textarea, or else as rich text.
for (const part of document.querySelectorAll("[data-copy]")) {
  const button = part.querySelector("button");
  const status = part.querySelector("[role=status]");
  const source = part.querySelector("textarea, .rich");
  const rich = source.matches(".rich");
  const flavours = () =>
    rich
      ? { "text/html": source.innerHTML, "text/plain": source.innerText }
      : { "text/plain": source.value };

  const byClipboard = () => {
    if (!rich) return navigator.clipboard.writeText(source.value);
    const blobs = Object.entries(flavours()).map(([type, text]) => [type, new Blob([text], { type })]);
    return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  };

  // Plain http has no navigator.clipboard. If this fails too, the text is left selected.
  const byCommand = () => {
    const fill = (event) => {
      for (const [type, text] of Object.entries(flavours())) event.clipboardData.setData(type, text);
      event.preventDefault();
    };
    if (rich) getSelection().selectAllChildren(source);
    else source.select();
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    if (copied) button.focus();
    return copied;
  };

  button.addEventListener("click", async () => {
    let copied = true;
    try {
      await byClipboard();
    } catch {
      copied = byCommand();
    }
    for (const other of document.querySelectorAll("[data-copy] [role=status]")) {
      other.textContent &&= "Copied earlier.";
    }
    status.textContent = copied ? "Copied." : "The text is selected: press Ctrl+C to copy it.";
  });
}
