# Rows for unit_tests.
unit_tests += [['trace', 'accept', [support_dep, trace_dep]]]
