# Turns the path pixels into a proposed network.
trace_sources += files(
  'wf-bridging-ahead.c',
  'wf-bridging-occluded.c',
  'wf-bridging.c',
  'wf-components.c',
  'wf-proposal.c',
  'wf-pruning.c',
  'wf-skeleton.c',
  'wf-straightening.c',
  'wf-thinning.c',
  'wf-transect.c',
  'wf-vertex-index.c',
)
