formats_deps = [route_dep]
formats_lib = static_library(
  'wf-formats',
  'wf-arcs.c',
  'wf-csv.c',
  'wf-csv-reader.c',
  'wf-export.c',
  'wf-format.c',
  'wf-format-csv.c',
  'wf-format-graphml.c',
  'wf-format-node-link.c',
  'wf-gunzip.c',
  'wf-import.c',
  'wf-json-writer.c',
  'wf-merge.c',
  'wf-network.c',
  'wf-omissions.c',
  'wf-pairs.c',
  'wf-record.c',
  'wf-xml.c',
  dependencies: formats_deps,
)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: formats_deps)
