# Makes a flat, evenly lit picture from a photograph of a map.
trace_sources += files(
  'wf-lighting.c',
  'wf-photo.c',
  'wf-quadrilateral.c',
  'wf-sheet-corners.c',
)
