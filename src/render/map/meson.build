# Paints each part of a floor.
render_sources += files(
  'wf-declutter.c',
  'wf-paint-answers.c',
  'wf-paint-crowd.c',
  'wf-paint-highlight.c',
  'wf-paint-map.c',
  'wf-paint-network.c',
  'wf-paint-other-floor.c',
  'wf-paint-overlay.c',
  'wf-paint-picture.c',
  'wf-paint-places.c',
  'wf-paint-rooms.c',
  'wf-paint-route.c',
  'wf-paint-scale.c',
  'wf-paint-search.c',
  'wf-pins.c',
)
