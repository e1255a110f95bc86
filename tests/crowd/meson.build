unit_tests += [['crowd', 'walking', [support_dep, crowd_dep]]]
