# The window and what fills it.
app_sources += files(
  'wf-notices.c',
  'wf-shortcuts.c',
  'wf-welcome.c',
  'wf-window-state.c',
  'wf-window.c',
  'wf-workspace.c',
)
