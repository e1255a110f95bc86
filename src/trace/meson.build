# A subfolder uses only those above it.
trace_sources = []
subdir('pixels')
subdir('photo')
subdir('auto')
subdir('follow')
subdir('names')
subdir('plan')
subdir('conflate')

trace_deps = [picture_dep, venue_dep]
trace_lib = static_library('wf-trace', trace_sources, dependencies: [trace_deps, leptonica_dep, ocr_dep])
trace_dep = declare_dependency(link_with: trace_lib, dependencies: trace_deps)
