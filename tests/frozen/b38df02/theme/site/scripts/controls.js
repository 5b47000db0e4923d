// Controls that need a script are hidden until there is one.
for (const control of document.querySelectorAll("[data-scripted]")) control.hidden = false;
