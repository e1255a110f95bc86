render_deps = [route_dep, picture_dep, cairo_dep, pango_dep, rsvg_dep]
render_lib = static_library(
  'wf-render',
  'wf-hairlines.c',
  'wf-icon.c',
  'wf-marks.c',
  'wf-paint-answers.c',
  'wf-paint-ghost.c',
  'wf-paint-highlight.c',
  'wf-paint-network.c',
  'wf-paint-overlay.c',
  'wf-paint-picture.c',
  'wf-paint-places.c',
  'wf-paint-route.c',
  'wf-paint-scale.c',
  'wf-paint-search.c',
  'wf-pen.c',
  'wf-render.c',
  'wf-space.c',
  'wf-viewport.c',
  icon_resources,
  dependencies: render_deps,
)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)
