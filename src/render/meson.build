# A subfolder uses only those above it, and the files of this folder may use them all.
render_sources = []
subdir('drawing')
subdir('plan')
subdir('map')

render_deps = [crowd_dep, privacy_dep, picture_dep, trace_dep, cairo_dep, pango_dep, rsvg_dep]
render_lib = static_library(
  'wf-render',
  render_sources,
  'wf-handout.c',
  'wf-render.c',
  icon_resources,
  c_args: meson.get_compiler('c').get_supported_arguments('-fno-math-errno'),
  dependencies: render_deps,
)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)
