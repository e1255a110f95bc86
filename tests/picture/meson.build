picture_fixtures_dep = declare_dependency(
  link_with: static_library('picture-fixtures', 'fixtures.c', dependencies: [picture_dep, picture_codec_deps]),
  dependencies: [picture_dep, picture_codec_deps],
)

foreach name : ['raster', 'tiff', 'paint', 'svg', 'pdf', 'embedded']
  unit_tests += [['picture', name, [picture_fixtures_dep]]]
endforeach

if poppler_dep.found()
  unit_tests += [['picture', 'export', [picture_fixtures_dep]]]
  unit_tests += [['picture', 'rendered', [picture_fixtures_dep, render_dep, support_dep, poppler_dep]]]
endif
