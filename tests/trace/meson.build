# Rows for unit_tests.
