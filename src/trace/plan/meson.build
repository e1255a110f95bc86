# Reads the walls, doors and rooms of a floor plan.
trace_sources += files(
  'wf-centre-lines.c',
  'wf-circulation.c',
  'wf-contour.c',
  'wf-corridors.c',
  'wf-hairlines.c',
  'wf-halls.c',
  'wf-ink.c',
  'wf-interior.c',
  'wf-plan-likeness.c',
  'wf-plan-network.c',
  'wf-plan-reader.c',
  'wf-plan.c',
  'wf-spaces.c',
  'wf-swings.c',
  'wf-walls.c',
  'wf-watershed.c',
)
