publish_deps = [check_dep, formats_dep, render_dep, qrencode_dep]
publish_lib = static_library(
  'wf-publish',
  'wf-page-content.c',
  'wf-page-network.c',
  'wf-page-phrases.c',
  'wf-page-picture.c',
  'wf-page-rows.c',
  'wf-page-source.c',
  'wf-page-turns.c',
  'wf-page-words.c',
  'wf-public.c',
  'wf-sign-code.c',
  'wf-sign-facilities.c',
  'wf-sign-map.c',
  'wf-sign-page.c',
  'wf-signs.c',
  'wf-site-folder.c',
  'wf-site.c',
  page_resources,
  dependencies: [publish_deps, picture_codec_deps],
)
publish_dep = declare_dependency(link_with: publish_lib, dependencies: publish_deps)
