pixels_dep = declare_dependency(
  link_with: static_library('render-pixels', 'pixels.c', dependencies: [render_dep, support_dep]),
  dependencies: render_dep,
)

foreach name : ['map/network', 'map/overlay', 'map/rooms', 'render', 'handout', 'private-rooms']
  unit_tests += [['render', name, [pixels_dep, support_dep]]]
endforeach
