# The dialogs that tools and commands ask for.
app_sources += files(
  'wf-connect-prompt.c',
  'wf-page-chooser.c',
  'wf-picture-loader.c',
  'wf-prompt.c',
)
