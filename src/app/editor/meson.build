# An open venue, and the commands that change it.
app_sources += files(
  'wf-actions.c',
  'wf-area-parts.c',
  'wf-clipboard.c',
  'wf-commands.c',
  'wf-connect-prompt.c',
  'wf-editor.c',
  'wf-floor-commands.c',
  'wf-page-chooser.c',
  'wf-pick.c',
  'wf-picture-commands.c',
  'wf-picture-loader.c',
  'wf-prompt.c',
  'wf-tool.c',
)
