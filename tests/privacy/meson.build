unit_tests += [['privacy', 'public', [privacy_dep, support_dep]]]

if is_variable('driver')
  program = executable('test-privacy-window', 'test-window.c', link_with: driver, dependencies: driver_deps)
  test('window-privacy', program, suite: 'window', env: window_env, depends: [wayfinder, compiled_schemas], protocol: 'tap', timeout: 600)
endif
