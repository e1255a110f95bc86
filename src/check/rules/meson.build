# The rules, and what collects the problems that they find.
check_sources += files(
  'wf-findings-message.c',
  'wf-findings.c',
  'wf-rule-access.c',
  'wf-rule-alignment.c',
  'wf-rule-areas.c',
  'wf-rule-crossings.c',
  'wf-rule-dead-ends.c',
  'wf-rule-duplicates.c',
  'wf-rule-floors.c',
  'wf-rule-guessed.c',
  'wf-rule-islands.c',
  'wf-rule-reachability.c',
  'wf-rule-step-free.c',
  'wf-rule-visitors.c',
  'wf-rule-walls.c',
  'wf-safe-ties.c',
)
