# The controls of the crowd player.
app_sources += files(
  'wf-crowd-bar.c',
  'wf-crowd-text.c',
)
