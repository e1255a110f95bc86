# What is printed on a floor's picture, and painting over what is private.
render_sources += files(
  'wf-printed-labels.c',
  'wf-printed-names.c',
  'wf-public-picture.c',
  'wf-redaction.c',
)
