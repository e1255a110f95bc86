unit_tests += [['trace', 'conflate/conflate', [support_dep, trace_dep]]]
unit_tests += [['trace', 'follow/follow', [trace_dep]]]

painted_maps_deps = [support_dep, trace_dep, pixbuf_dep]
painted_maps_dep = declare_dependency(
  link_with: static_library('painted-maps', 'ink-plan.c', 'painter.c', 'photograph.c', 'scorer.c', 'sketch.c', dependencies: painted_maps_deps),
  dependencies: painted_maps_deps,
)
foreach name : ['pixels/walkable', 'auto/proposal', 'auto/maps', 'auto/learning', 'photo/photo', 'names/names', 'plan/plans']
  unit_tests += [['trace', name, [painted_maps_dep]]]
endforeach
