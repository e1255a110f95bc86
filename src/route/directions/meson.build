# Puts a route into words.
route_sources += files(
  'wf-directions.c',
  'wf-nearby-place.c',
  'wf-passed-places.c',
  'wf-phrases.c',
  'wf-sentence.c',
  'wf-sights.c',
  'wf-turn.c',
  'wf-units.c',
)
