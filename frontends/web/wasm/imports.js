// Passes the calls that bridge.h declares on to Module.imports, which ../worker/engine.ts fills.
for (const name of [
  "js_set_timer",
  "js_start",
  "js_hurry",
  "js_cancel",
  "js_autosave",
  "js_release",
  "js_file",
  "js_list",
  "js_resumable",
  "js_progress",
  "js_change_progress",
  "js_fold",
  "js_read",
  "js_interrupted",
  "js_report",
]) {
  LibraryManager.library[name] = new Function(`return Module["imports"]["${name}"](...arguments);`);
}
