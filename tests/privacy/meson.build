unit_tests += [['privacy', 'public', [privacy_dep, support_dep]]]
